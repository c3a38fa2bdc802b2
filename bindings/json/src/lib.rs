//! The JSON that the bindings take and give, so that the same text means the same level in each.
//!
//! `docs/requests.md` describes it for their users.
//!
//! ```
//! use tapiti_json::{FloorRequest, read};
//!
//! let request: FloorRequest = read(r#"{"grid": {"preset": {"roguelike": [80, 50]}}}"#)?;
//! assert_eq!(request.generate(7)?.tiles()?.width(), 80);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod campaign;
mod fault;
mod floor;
#[cfg(feature = "ldtk")]
mod ldtk;
mod lenient;
mod lint;
mod locate;
mod notes;
mod play;
mod read;
mod stored;
mod tree;
mod versions;

pub use campaign::{CampaignRequest, CampaignScene};
pub use floor::FloorRequest;
#[cfg(feature = "ldtk")]
pub use ldtk::{LdtkAnswer, LdtkRequest};
pub use lenient::is_same_keyword;
pub use lint::{Lint, lint, report_json, trap_by_chance};
pub use locate::locate;
pub use notes::StockNotes;
pub use play::{Outcome, PlayerView, distance_rows};
pub use read::{ReadError, read, read_each};
#[cfg(feature = "toml")]
pub use read::{read_json_or_toml, read_toml};
