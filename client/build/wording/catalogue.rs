//! One language's Fluent file, reduced to text, arguments and choices by number.

use std::collections::BTreeMap;

use fluent_syntax::ast::{self, Entry, Expression, InlineExpression, PatternElement, VariantKey};
use fluent_syntax::parser::{self, ParserError};
use fluent_syntax::unicode::unescape_unicode_to_string;

const PLURAL_CATEGORIES: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];
/// References that are nested deeper than this are taken to form a circle.
const MAX_DEPTH: usize = 8;

pub(crate) type Pattern = Vec<Part>;

pub(crate) enum Part {
    Text(String),
    Argument(String),
    Choice {
        argument: String,
        /// Each key is a number or a plural category.
        variants: Vec<(String, Pattern)>,
        /// The index of the variant to use when no key matches.
        default: usize,
    },
}

pub(super) struct Catalogue {
    /// By id. A term's id starts with `-`.
    entries: BTreeMap<String, Source>,
}

struct Source {
    pattern: ast::Pattern<String>,
    comment: Vec<String>,
}

impl Catalogue {
    pub(super) fn parse(text: &str) -> Result<Self, String> {
        let locate = |(_, errors): (_, Vec<ParserError>)| {
            let line = 1 + text.bytes().take(errors[0].pos.start).filter(|&byte| byte == b'\n').count();
            format!("line {line}: {}", errors[0])
        };
        let mut entries = BTreeMap::new();
        for entry in parser::parse(text.to_owned()).map_err(locate)?.body {
            let (id, value, attributes, comment) = match entry {
                Entry::Message(message) => (message.id.name, message.value, message.attributes, message.comment),
                Entry::Term(term) => (format!("-{}", term.id.name), Some(term.value), term.attributes, term.comment),
                _ => continue,
            };
            let pattern = value.filter(|_| attributes.is_empty());
            let pattern = pattern.ok_or_else(|| format!("{id}: attributes are not supported"))?;
            let comment = comment.map(|comment| comment.content).unwrap_or_default();
            if entries.insert(id.clone(), Source { pattern, comment }).is_some() {
                return Err(format!("{id}: it is defined twice"));
            }
        }
        Ok(Self { entries })
    }

    /// Each message's id, with the lines of the comment above it.
    pub(super) fn comments(&self) -> impl Iterator<Item = (&String, &[String])> {
        self.entries.iter().filter(|(id, _)| !id.starts_with('-')).map(|(id, source)| (id, &source.comment[..]))
    }

    /// Every message, with its references replaced.
    pub(super) fn messages(&self) -> Result<BTreeMap<String, Pattern>, String> {
        let resolver = Resolver { catalogue: self, depth: 0 };
        let resolve = |(id, _): (&String, _)| match resolver.entry(id) {
            Ok(pattern) => Ok((id.clone(), pattern)),
            Err(fault) => Err(format!("{id}: {fault}")),
        };
        self.comments().map(resolve).collect()
    }
}

/// Replaces each reference to a message or a term with its content.
#[derive(Clone, Copy)]
struct Resolver<'a> {
    catalogue: &'a Catalogue,
    depth: usize,
}

impl Resolver<'_> {
    fn entry(self, id: &str) -> Result<Pattern, String> {
        if self.depth > MAX_DEPTH {
            return Err("its references form a circle".into());
        }
        let source =
            self.catalogue.entries.get(id).ok_or_else(|| format!("it refers to {id}, which does not exist"))?;
        Self { depth: self.depth + 1, ..self }.pattern(&source.pattern)
    }

    fn pattern(self, pattern: &ast::Pattern<String>) -> Result<Pattern, String> {
        let mut parts = Pattern::new();
        for element in &pattern.elements {
            let more = match element {
                PatternElement::TextElement { value } => vec![Part::Text(value.clone())],
                PatternElement::Placeable { expression } => self.expression(expression)?,
            };
            for part in more {
                match (parts.last_mut(), part) {
                    (Some(Part::Text(text)), Part::Text(next)) => *text += &next,
                    (_, part) => parts.push(part),
                }
            }
        }
        Ok(parts)
    }

    fn expression(self, expression: &Expression<String>) -> Result<Pattern, String> {
        use InlineExpression::{MessageReference, StringLiteral, TermReference, VariableReference};
        let part = match expression {
            Expression::Inline(MessageReference { id, attribute: None }) => return self.entry(&id.name),
            Expression::Inline(TermReference { id, attribute: None, arguments: None }) => {
                return self.entry(&format!("-{}", id.name));
            }
            Expression::Inline(StringLiteral { value }) => Part::Text(unescape_unicode_to_string(value).into_owned()),
            Expression::Inline(VariableReference { id }) => Part::Argument(id.name.clone()),
            Expression::Select { selector: VariableReference { id }, variants } => Part::Choice {
                argument: id.name.clone(),
                variants: variants.iter().map(|variant| self.variant(variant)).collect::<Result<_, _>>()?,
                default: variants.iter().position(|variant| variant.default).expect("the parser requires one"),
            },
            _ => return Err("it uses a part of Fluent that is not supported; see docs/translating.md".into()),
        };
        Ok(vec![part])
    }

    fn variant(self, variant: &ast::Variant<String>) -> Result<(String, Pattern), String> {
        let key = match &variant.key {
            VariantKey::NumberLiteral { value } => value,
            VariantKey::Identifier { name } if PLURAL_CATEGORIES.contains(&name.as_str()) => name,
            VariantKey::Identifier { name } => return Err(format!("[{name}] is not a number or a plural category")),
        };
        Ok((key.clone(), self.pattern(&variant.value)?))
    }
}
