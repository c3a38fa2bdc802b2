//! A deserialiser that takes the spellings that people type.
//!
//! Serde asks for a field's name or an enum's variant as an identifier, and for everything else as
//! a string. That tells our keywords, which may be in any case and have `-` or `_`, from users' own
//! names, which are left as they are.

use serde::de::{
    DeserializeOwned, DeserializeSeed, Deserializer, EnumAccess, Error, Expected, MapAccess,
    SeqAccess, VariantAccess, Visitor,
};
use serde::forward_to_deserialize_any;

use crate::fault::{Fault, Part};
use crate::tree::Tree;

type Keywords = &'static [&'static str];
type Result<T> = std::result::Result<T, Fault>;

/// Whether two words differ only in letter case and in `-` for `_`.
pub fn is_same_keyword(a: &str, b: &str) -> bool {
    a.chars().map(snake_case).eq(b.chars().map(snake_case))
}

fn snake_case(letter: char) -> char {
    if letter == '-' { '_' } else { letter.to_ascii_lowercase() }
}

pub(crate) fn read_tree<T: DeserializeOwned>(tree: &Tree) -> Result<T> {
    T::deserialize(Lenient::new(tree))
}

#[derive(Clone, Copy)]
struct Lenient<'a> {
    tree: &'a Tree,
    /// The fields or variants that it may be as an identifier, if the type has listed them.
    keywords: Keywords,
}

impl<'a> Lenient<'a> {
    fn new(tree: &'a Tree) -> Self {
        Self { tree, keywords: &[] }
    }

    fn is_not(self, expected: &dyn Expected) -> Fault {
        Fault::invalid_type(self.tree.unexpected(), expected)
    }

    /// A word in the spelling that the type knows.
    fn keyword(self, word: &str) -> String {
        if self.keywords.is_empty() {
            // Structs with flattened parts list no fields, and ours are all in snake case.
            return word.chars().map(snake_case).collect();
        }
        let known = self.keywords.iter().copied().find(|keyword| is_same_keyword(keyword, word));
        known.unwrap_or(word).into()
    }
}

impl<'de> Deserializer<'de> for Lenient<'_> {
    type Error = Fault;

    forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf unit unit_struct
    }

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        match self.tree {
            Tree::Null => visitor.visit_unit(),
            Tree::Flag(value) => visitor.visit_bool(*value),
            Tree::Signed(value) => visitor.visit_i64(*value),
            Tree::Unsigned(value) => visitor.visit_u64(*value),
            Tree::Real(value) => visitor.visit_f64(*value),
            Tree::Text(value) => visitor.visit_str(value),
            Tree::List(_) => self.deserialize_seq(visitor),
            Tree::Table(_) => self.deserialize_map(visitor),
        }
    }

    fn deserialize_ignored_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_unit()
    }

    fn deserialize_identifier<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        let Tree::Text(word) = self.tree else { return Err(self.is_not(&visitor)) };
        visitor.visit_str(&self.keyword(word))
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        match self.tree {
            Tree::Null => visitor.visit_none(),
            _ => visitor.visit_some(self),
        }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, _: &str, visitor: V) -> Result<V::Value> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        let Tree::List(entries) = self.tree else { return Err(self.is_not(&visitor)) };
        let mut list = List { entries, taken: 0 };
        let value = visitor.visit_seq(&mut list).map_err(|fault| fault.at(Part::End))?;
        list.end().map(|()| value)
    }

    fn deserialize_tuple<V: Visitor<'de>>(self, _: usize, visitor: V) -> Result<V::Value> {
        self.deserialize_seq(visitor)
    }

    fn deserialize_tuple_struct<V: Visitor<'de>>(
        self,
        _: &str,
        _: usize,
        visitor: V,
    ) -> Result<V::Value> {
        self.deserialize_seq(visitor)
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        let Tree::Table(members) = self.tree else { return Err(self.is_not(&visitor)) };
        let table = Table { members, taken: 0, keywords: self.keywords };
        visitor.visit_map(table).map_err(|fault| fault.at(Part::End))
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &str,
        keywords: Keywords,
        visitor: V,
    ) -> Result<V::Value> {
        match self.tree {
            Tree::List(_) => self.deserialize_seq(visitor),
            _ => Self { keywords, ..self }.deserialize_map(visitor),
        }
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &str,
        keywords: Keywords,
        visitor: V,
    ) -> Result<V::Value> {
        visitor.visit_enum(Variant::of(Self { keywords, ..self })?)
    }
}

struct List<'a> {
    entries: &'a [Tree],
    taken: usize,
}

impl List<'_> {
    fn end(&self) -> Result<()> {
        if self.taken < self.entries.len() {
            let expected = format!("only {}", self.taken);
            return Err(Fault::invalid_length(self.entries.len(), &&*expected));
        }
        Ok(())
    }
}

impl<'de> SeqAccess<'de> for List<'_> {
    type Error = Fault;

    fn next_element_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<Option<S::Value>> {
        let index = self.taken;
        let Some(entry) = self.entries.get(index) else { return Ok(None) };
        self.taken += 1;
        seed.deserialize(Lenient::new(entry)).map(Some).map_err(|fault| fault.within(index, None))
    }
}

struct Table<'a> {
    members: &'a [(String, Tree)],
    /// How many values have been read.
    taken: usize,
    keywords: Keywords,
}

impl<'a> Table<'a> {
    fn next_name(&self) -> Option<Tree> {
        self.members.get(self.taken).map(|(name, _)| Tree::Text(name.clone()))
    }

    fn blame(&self, fault: Fault) -> Fault {
        fault.within(self.taken, Some(&self.members[self.taken].0))
    }

    /// Reads the value of the member whose name was read last.
    fn value<T>(&mut self, read: impl FnOnce(Lenient<'a>) -> Result<T>) -> Result<T> {
        let value = read(Lenient::new(&self.members[self.taken].1)).map_err(|it| self.blame(it));
        self.taken += 1;
        value
    }
}

impl<'de> MapAccess<'de> for Table<'_> {
    type Error = Fault;

    fn next_key_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<Option<S::Value>> {
        let Some(name) = self.next_name() else { return Ok(None) };
        let key = seed.deserialize(Lenient { tree: &name, keywords: self.keywords });
        key.map(Some).map_err(|fault| self.blame(fault.at(Part::Name)))
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value> {
        self.value(|value| seed.deserialize(value))
    }
}

/// A variant's name alone, or a table whose one member has that name and holds its content.
struct Variant<'a> {
    name: Lenient<'a>,
    table: Option<Table<'a>>,
}

impl<'a> Variant<'a> {
    fn of(value: Lenient<'a>) -> Result<Self> {
        let Lenient { tree, keywords } = value;
        let table = match tree {
            Tree::Text(_) => None,
            Tree::Table(members) if members.len() == 1 => {
                Some(Table { members, taken: 0, keywords })
            }
            _ => return Err(value.is_not(&&*format!("one of `{}`", keywords.join("`, `")))),
        };
        Ok(Self { name: value, table })
    }

    fn content<T>(self, read: impl FnOnce(Lenient<'a>) -> Result<T>) -> Result<T> {
        let Some(mut table) = self.table else {
            return Err(self.name.is_not(&"a table with a member of that name"));
        };
        table.value(read)
    }
}

impl<'de> EnumAccess<'de> for Variant<'_> {
    type Error = Fault;
    type Variant = Self;

    fn variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<(S::Value, Self)> {
        let key = self.table.as_ref().and_then(Table::next_name);
        let name = Lenient { tree: key.as_ref().unwrap_or(self.name.tree), ..self.name };
        match (seed.deserialize(name), &self.table) {
            (Ok(name), _) => Ok((name, self)),
            (Err(fault), Some(table)) => Err(table.blame(fault.at(Part::Name))),
            (Err(fault), None) => Err(fault),
        }
    }
}

impl<'de> VariantAccess<'de> for Variant<'_> {
    type Error = Fault;

    fn unit_variant(self) -> Result<()> {
        self.table.map_or(Ok(()), |mut table| table.next_value())
    }

    fn newtype_variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<S::Value> {
        self.content(|content| seed.deserialize(content))
    }

    fn tuple_variant<V: Visitor<'de>>(self, _: usize, visitor: V) -> Result<V::Value> {
        self.content(|content| content.deserialize_seq(visitor))
    }

    fn struct_variant<V: Visitor<'de>>(self, fields: Keywords, visitor: V) -> Result<V::Value> {
        self.content(|content| content.deserialize_struct("", fields, visitor))
    }
}
