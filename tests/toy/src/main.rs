fn main() -> std::process::ExitCode {
    spirelle_driver::Tool::new("toy-opt")
        .dialect(&toy::DIALECT)
        .dialect(&spirelle_arith::DIALECT)
        .dialect(&spirelle_func::DIALECT)
        .passes(spirelle_rewrite::PASSES)
        .passes(&[&toy::TO_ARITH])
        .opt_main()
}
