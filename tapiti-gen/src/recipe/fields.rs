//! Writing a struct briefly for people, and in full for positional formats.

/// Serialises the local references named, in order. Those after the `;` are left out of
/// human-readable formats while they have their defaults.
macro_rules! write_fields {
    ($serializer:ident, $name:literal: $($always:ident),*; $($optional:ident),*) => {{
        use serde::ser::SerializeStruct;

        let is_brief = $serializer.is_human_readable();
        $(let $optional = Some($optional)
            .filter(|&value| !(is_brief && $crate::recipe::fields::is_default(value)));)*
        let count = [$(stringify!($always)),*].len() $(+ usize::from($optional.is_some()))*;
        let mut fields = $serializer.serialize_struct($name, count)?;
        $(fields.serialize_field(stringify!($always), $always)?;)*
        $(if let Some(value) = $optional {
            fields.serialize_field(stringify!($optional), value)?;
        })*
        fields.end()
    }};
}
pub(crate) use write_fields;

pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
