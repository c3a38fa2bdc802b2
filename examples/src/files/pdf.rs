//! SVG pages as one PDF.

use std::collections::BTreeMap;

use anyhow::{Context, Result, anyhow};
use pdf_writer::{Content, Name, Pdf, Rect, Ref};
use svg2pdf::ConversionOptions;
use svg2pdf::usvg::{Options, Tree};

use super::picture::fonts;

/// The bytes of a PDF with a page for each document, whose unit is the point.
pub(super) fn pdf(pages: &[String]) -> Result<Vec<u8>> {
    const ADVICE: &str = "cannot print the page; write SVG";
    let options = Options { fontdb: fonts().into(), ..Options::default() };
    let (mut pdf, mut next, mut kids) = (Pdf::new(), Ref::new(1), Vec::new());
    let (catalog, parent, name) = (next.bump(), next.bump(), Name(b"page"));
    for svg in pages {
        let tree = Tree::from_str(svg, &options).context(ADVICE)?;
        let (chunk, picture) = svg2pdf::to_chunk(&tree, ConversionOptions::default())
            .map_err(|error| anyhow!("{error}").context(ADVICE))?;
        let mut ids = BTreeMap::new();
        pdf.extend(&chunk.renumber(|old| *ids.entry(old).or_insert_with(|| next.bump())));

        let (width, height) = (tree.size().width(), tree.size().height());
        let (page, contents, mut content) = (next.bump(), next.bump(), Content::new());
        content.transform([width, 0.0, 0.0, height, 0.0, 0.0]).x_object(name);
        pdf.stream(contents, &content.finish());
        let mut writer = pdf.page(page);
        writer.media_box(Rect::new(0.0, 0.0, width, height)).parent(parent).contents(contents);
        writer.resources().x_objects().pair(name, ids[&picture]);
        kids.push(page);
    }
    pdf.catalog(catalog).pages(parent);
    pdf.pages(parent).count(kids.len() as i32).kids(kids);
    Ok(pdf.finish())
}
