//! The stream that a command writes its data to.

use std::fmt::Display;
use std::io::{self, BufWriter, ErrorKind, Write};

use anyhow::Result;
use serde::Serialize;

use super::pdf::pdf;
use super::picture::png;

/// A buffered writer whose errors name what it writes to.
pub(crate) struct Sink<'a> {
    writer: BufWriter<&'a mut dyn Write>,
    name: &'a dyn Display,
    last_byte: Option<u8>,
}

impl<'a> Sink<'a> {
    /// Has `produce` write to `writer`, and says whether it wrote anything.
    pub(super) fn fill(
        writer: &'a mut dyn Write,
        name: &'a dyn Display,
        produce: impl FnOnce(&mut Sink<'_>) -> Result<()>,
    ) -> Result<bool> {
        let mut sink = Self { writer: BufWriter::new(writer), name, last_byte: None };
        produce(&mut sink)?;
        sink.flush()?;
        Ok(sink.last_byte.is_some())
    }

    /// Writes `text`, and a newline unless it ends in one.
    pub(crate) fn line(&mut self, text: impl Display) -> Result<()> {
        write!(self, "{text}")?;
        if self.last_byte != Some(b'\n') {
            writeln!(self)?;
        }
        Ok(())
    }

    /// Writes `value` as one line of JSON.
    pub(crate) fn json(&mut self, value: &impl Serialize) -> Result<()> {
        serde_json::to_writer(&mut *self, value).map_err(io::Error::from)?;
        Ok(writeln!(self)?)
    }

    /// Draws `svg`, and writes it as PNG.
    pub(crate) fn png(&mut self, svg: impl Display) -> Result<()> {
        Ok(self.write_all(&png(&svg.to_string())?)?)
    }

    /// Writes SVG documents as the pages of a PDF.
    pub(crate) fn pdf(&mut self, pages: &[String]) -> Result<()> {
        Ok(self.write_all(&pdf(pages)?)?)
    }

    fn named(&self, error: io::Error) -> io::Error {
        io::Error::new(error.kind(), format!("cannot write {}: {error}", self.name))
    }
}

impl Write for Sink<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.writer.write_all(bytes).map_err(|error| self.named(error))?;
        self.last_byte = bytes.last().copied().or(self.last_byte);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer.flush().map_err(|error| self.named(error))
    }
}

/// Whether the reader went away, as `head` does. That is no failure of ours.
pub(crate) fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let kind = match error.downcast_ref::<serde_json::Error>() {
        Some(error) => error.io_error_kind(),
        None => error.downcast_ref::<io::Error>().map(io::Error::kind),
    };
    kind == Some(ErrorKind::BrokenPipe)
}
