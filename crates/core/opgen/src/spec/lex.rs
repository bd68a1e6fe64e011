//! The tokens of a spec.

use std::rc::Rc;

use super::Place;
use crate::Result;

#[derive(Clone, PartialEq)]
pub enum Token {
    Word(Rc<str>),
    /// `$name`
    Label(Rc<str>),
    Int(i64),
    Text(Rc<str>),
    Punct(char),
    End,
}

/// Each token with its line. The last is `End`.
pub fn tokens(file: &Rc<str>, text: &str) -> Result<Vec<(Token, usize)>> {
    let (mut tokens, mut line) = (Vec::new(), 1);
    let mut rest = text.strip_prefix('\u{feff}').unwrap_or(text);
    while let Some(first) = rest.chars().next() {
        let fail = |message: &str| Place { file: file.clone(), line }.error(message);
        let word_end = 1 + rest[first.len_utf8()..]
            .bytes()
            .take_while(|byte| byte.is_ascii_alphanumeric() || *byte == b'_')
            .count();
        let up_to = |close: &str| {
            rest[2..]
                .find(close)
                .map(|at| at + 4)
                .ok_or_else(|| fail(&format!("'{close}' is missing")))
        };
        let (token, len) = match first {
            _ if first.is_whitespace() => (None, first.len_utf8()),
            '/' if rest.starts_with("//") => (None, rest.find('\n').unwrap_or(rest.len())),
            '/' if rest.starts_with("/*") => (None, up_to("*/")?),
            '[' if rest.starts_with("[{") => up_to("}]")
                .map(|len| (Some(Token::Text(rest[2..len - 2].replace('\r', "").into())), len))?,
            '"' => string(rest)
                .map(|(text, len)| (Some(Token::Text(text.into())), len))
                .ok_or_else(|| fail("this string does not end"))?,
            '$' => (Some(Token::Label(rest[1..word_end].into())), word_end),
            '0'..='9' | '-' => {
                let digits = &rest[..word_end];
                let value = digits
                    .strip_prefix("0x")
                    .map_or_else(|| digits.parse(), |hex| i64::from_str_radix(hex, 16));
                (Some(Token::Int(value.map_err(|_| fail("this is not an integer"))?)), word_end)
            }
            'a'..='z' | 'A'..='Z' | '_' => (Some(Token::Word(rest[..word_end].into())), word_end),
            _ => (Some(Token::Punct(first)), first.len_utf8()),
        };
        tokens.extend(token.map(|token| (token, line)));
        line += rest[..len].matches('\n').count();
        rest = &rest[len..];
    }
    tokens.push((Token::End, line));
    Ok(tokens)
}

/// The contents and the length of the string that `text` starts with.
fn string(text: &str) -> Option<(String, usize)> {
    let (mut contents, mut letters) = (String::new(), text.char_indices().skip(1));
    loop {
        match letters.next()? {
            (at, '"') => return Some((contents, at + 1)),
            (_, '\n') => return None,
            (_, '\\') => contents
                .push(letters.next().map(|(_, letter)| if letter == 'n' { '\n' } else { letter })?),
            (_, letter) => contents.push(letter),
        }
    }
}
