fn main() -> Result<(), spirelle_opgen::Error> {
    spirelle_opgen::build("toy.td")
}
