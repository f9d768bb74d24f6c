//! The macros that declare the crate's data types.

use serde::de::{Deserialize, Deserializer, Error as _};

/// Declares types of the API: plain data that crosses every binding and may grow in a later release.
macro_rules! data {
    ($($item:item)*) => {$(
        #[derive(Debug, Clone, PartialEq, serde::Serialize, serde::Deserialize)]
        #[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
        #[non_exhaustive]
        $item
    )*};
}

/// Declares parts of a stored conversation. An unknown field is refused: dropping it would lose data.
macro_rules! stored {
    ($($item:item)*) => {$(
        #[derive(Debug, Clone, PartialEq, serde::Serialize, serde::Deserialize)]
        #[serde(deny_unknown_fields, rename_all = "snake_case")]
        $item
    )*};
}

/// Declares enums whose variants are fixed names, the same in JSON, YAML and `Display`.
macro_rules! names {
    ($(
        $(#[$meta:meta])*
        $vis:vis enum $name:ident { $($(#[$variant_meta:meta])* $variant:ident = $text:literal,)* }
    )*) => {$(
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize)]
        #[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
        #[non_exhaustive]
        $(#[$meta])*
        $vis enum $name { $($(#[$variant_meta])* #[serde(rename = $text)] $variant,)* }

        impl $name {
            /// Every value, in order.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// The name as it is written in data.
            pub fn as_str(self) -> &'static str {
                match self { $(Self::$variant => $text),* }
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad(self.as_str())
            }
        }

        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(input: D) -> std::result::Result<Self, D::Error> {
                $crate::macros::index_of_name(input, &[$($text),*]).map(|index| Self::ALL[index])
            }
        }
    )*};
}

/// The index of the name that the input spells, in any letter case.
pub(crate) fn index_of_name<'de, D: Deserializer<'de>>(
    input: D,
    names: &'static [&'static str],
) -> Result<usize, D::Error> {
    let given = String::deserialize(input)?;
    names
        .iter()
        .position(|name| name.eq_ignore_ascii_case(given.trim()))
        .ok_or_else(|| D::Error::unknown_variant(&given, names))
}
