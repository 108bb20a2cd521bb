//! Declares an enum of messages, each with a stable code, its fields and its English.
//!
//! In the English, `{rows}` is a field, and `{rows:row}` counts it: "1 row", "2 rows".

use std::fmt;

use crate::limits::Grouped;

/// What a field can be.
pub(crate) trait Field {
    fn write(&self, noun: &str, out: &mut fmt::Formatter) -> fmt::Result;
}

impl Field for usize {
    fn write(&self, noun: &str, out: &mut fmt::Formatter) -> fmt::Result {
        let (space, plural) = if noun.is_empty() { ("", "") } else { (" ", if *self == 1 { "" } else { "s" }) };
        write!(out, "{}{space}{noun}{plural}", Grouped(*self))
    }
}

impl Field for String {
    fn write(&self, _: &str, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self)
    }
}

impl<Item: Field> Field for Option<Item> {
    fn write(&self, noun: &str, out: &mut fmt::Formatter) -> fmt::Result {
        self.as_ref().map_or(Ok(()), |item| item.write(noun, out))
    }
}

impl<Item: Field> Field for Vec<Item> {
    fn write(&self, noun: &str, out: &mut fmt::Formatter) -> fmt::Result {
        for (nth, item) in self.iter().enumerate() {
            out.write_str(if nth == 0 { "" } else { ", " })?;
            item.write(noun, out)?;
        }
        Ok(())
    }
}

pub(crate) fn fill(english: &str, names: &str, fields: &[&dyn Field], out: &mut fmt::Formatter) -> fmt::Result {
    for (nth, part) in english.as_bytes().split(|byte| b"{}".contains(byte)).enumerate() {
        let (name, noun) = part.split_at(part.iter().position(|&byte| byte == b':').unwrap_or(part.len()));
        let text = |bytes| str::from_utf8(bytes).unwrap_or_default();
        match names.as_bytes().split(|&byte| byte == b' ').position(|known| nth % 2 == 1 && known == name) {
            Some(field) => fields[field].write(text(noun.get(1..).unwrap_or_default()), out)?,
            None => out.write_str(text(part))?,
        }
    }
    Ok(())
}

macro_rules! messages {
    ($(#[$about:meta])* $name:ident { $($variant:ident $code:literal $({ $($field:ident: $kind:ty),* })? => $english:literal,)* }) => {
        $(#[$about])*
        #[derive(Clone, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        #[allow(missing_docs, reason = "each field is explained by its variant's sentence")]
        pub enum $name {
            $(#[doc = concat!("`", $code, "`: ", $english)] $variant $({ $($field: $kind),* })?,)*
        }

        impl $name {
            /// A name that later releases keep, though the words may change.
            pub fn code(&self) -> &'static str {
                match self {
                    $(Self::$variant { .. } => $code,)*
                }
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
                match self {
                    $(Self::$variant $({ $($field),* })? => crate::wording::fill($english, concat!($($(stringify!($field), " "),*)?), &[$($($field),*)?], out),)*
                }
            }
        }

        impl crate::wording::Field for $name {
            fn write(&self, _: &str, out: &mut std::fmt::Formatter) -> std::fmt::Result {
                std::fmt::Display::fmt(self, out)
            }
        }
    };
}
pub(crate) use messages;
