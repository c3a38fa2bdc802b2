//! Enums whose variants are written and read by name.

use alloc::string::String;

/// A name that is none of its kind, such as no [`Role`](crate::Role).
///
/// Names are read in any letter case, with `-` and `_` alike.
///
/// ```
/// use tapiti_gen::{Profile, Size};
///
/// assert_eq!("Two_Routes".parse(), Ok(Profile::TwoRoutes));
/// assert_eq!(
///     "vast".parse::<Size>().unwrap_err().to_string(),
///     r#"there is no size called "vast"; choose from small, medium, large, huge"#,
/// );
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no {kind} called {name:?}; choose from {}", known.join(", "))]
pub struct UnknownName {
    kind: &'static str,
    name: String,
    known: &'static [&'static str],
}

impl UnknownName {
    /// Which of the `known` names of some `kind`, such as `role`, a `name` is.
    ///
    /// # Errors
    ///
    /// If it is none of them.
    pub fn find(
        kind: &'static str,
        known: &'static [&'static str],
        name: &str,
    ) -> Result<usize, Self> {
        let plain = |byte: u8| if byte == b'_' { b'-' } else { byte.to_ascii_lowercase() };
        let is_meant = |known: &&str| known.bytes().map(plain).eq(name.bytes().map(plain));
        known.iter().position(is_meant).ok_or_else(|| Self { kind, name: name.into(), known })
    }
}

/// Defines an enum whose variants each have one name, for display, parsing and serde. The last is
/// behind the calling crate's feature `serde`.
#[macro_export]
macro_rules! named {
    (
        $(#[$doc:meta])* $kind:literal $Enum:ident {
            $($(#[$about:meta])* $Variant:ident = $name:literal,)+
        }
    ) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
        $(#[$doc])*
        #[non_exhaustive]
        pub enum $Enum {
            $($(#[$about])* #[cfg_attr(feature = "serde", serde(rename = $name))] $Variant,)+
        }

        impl $Enum {
            /// All of them. A later release may add more at the end.
            pub const ALL: &[Self] = &[$(Self::$Variant),+];
            const NAMES: &[&str] = &[$($name),+];

            /// The name that it is written and parsed as.
            pub const fn name(self) -> &'static str {
                Self::NAMES[self as usize]
            }
        }

        impl core::fmt::Display for $Enum {
            fn fmt(&self, formatter: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                formatter.pad(self.name())
            }
        }

        impl core::str::FromStr for $Enum {
            type Err = $crate::UnknownName;

            fn from_str(name: &str) -> Result<Self, Self::Err> {
                $crate::UnknownName::find($kind, Self::NAMES, name).map(|at| Self::ALL[at])
            }
        }
    };
}
