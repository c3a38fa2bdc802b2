//! A floor as files for other programs.

#[cfg(feature = "svg")]
pub(crate) mod svg;
#[cfg(feature = "tiled")]
pub(crate) mod tiled;
