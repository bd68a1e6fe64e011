//! Turning the names in a spec into Rust's.

const KEYWORDS: &str = "abstract as async await become box break const continue do dyn else enum \
    extern false final fn for gen if impl in let loop macro match mod move mut override priv pub ref \
    return static struct trait true try type typeof unsafe unsized use virtual where while yield";

/// `fastMathFlags` and `FMAOp` become `fast_math_flags` and `fma_op`.
pub fn snake(name: &str) -> String {
    let letters: Vec<char> = name
        .chars()
        .map(|letter| if letter.is_ascii_alphanumeric() { letter } else { '_' })
        .collect();
    let mut snake = String::new();
    for (index, &letter) in letters.iter().enumerate() {
        let (before, after) =
            (index.checked_sub(1).map(|index| letters[index]), letters.get(index + 1));
        let starts_word = before.is_some_and(|before| {
            before.is_lowercase() || before != '_' && after.is_some_and(|it| it.is_lowercase())
        });
        if letter.is_uppercase() && starts_word {
            snake.push('_');
        }
        snake.push(letter.to_ascii_lowercase());
    }
    snake
}

/// Snake case that is safe as the name of a method, a field or a variable.
pub fn identifier(name: &str) -> String {
    let name = snake(name);
    if KEYWORDS.split(' ').any(|word| word == name) { format!("r#{name}") } else { name }
}

/// Snake case in capitals.
pub fn screaming(name: &str) -> String {
    snake(name).to_uppercase()
}

/// `SINGLE_ROUND` and `to_nearest` become `SingleRound` and `ToNearest`.
pub fn camel(name: &str) -> String {
    let capitalize = |word: &str| word[..1].to_uppercase() + &word[1..];
    let camel: String =
        snake(name).split('_').filter(|word| !word.is_empty()).map(capitalize).collect();
    if camel.starts_with(|first: char| first.is_ascii_digit()) {
        format!("Case{camel}")
    } else {
        camel
    }
}
