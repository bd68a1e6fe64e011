//! A mistake in a spec is reported at its line.

#[test]
fn mistakes_name_their_line() {
    let op = |fields: &str| format!("def A : Op<Toy, \"a\"> {{\n  {fields}\n}}");
    let mistakes = [
        "def A : Opp<Toy, \"a\">;".into(),
        "def A : Op<Toy>;".into(),
        "def Toy : Dialect<\"again\">;".into(),
        "include \"missing.td\"".into(),
        "class Loop : Loop; def A : Loop;".into(),
        op("let sumary = \"x\";"),
        op("let arguments = (ins F33:$x);"),
        op("let summary = \"unclosed;"),
        op("let assemblyFormat = \"$x attr-dict\";"),
        op("let arguments = (ins AnyType:$x); let assemblyFormat = \"$x attr-dict\";"),
    ];
    let error = |mistake: String| {
        let spec = format!("def Toy : Dialect<\"toy\">;\n{mistake}");
        spirelle_opgen::generate_from_text("toy.td", &spec).err().expect(&mistake).to_string()
    };
    insta::assert_snapshot!(mistakes.map(error).join("\n"));
}
