//! The options that say how a design's rooms are generated.

use std::ops::RangeInclusive;

use tapiti_gen::UnknownName;
use tapiti_gen::design::Design;
use tapiti_gen::look::{Look, LookKind};
use tapiti_gen::notes::Note;

use crate::files;
use crate::mission::choice;

#[derive(clap::Args)]
#[command(next_help_heading = "Generated rooms")]
#[group(requires = "flow")]
pub(crate) struct LookOptions {
    /// Generate the rooms: keep, cavern, screens or temple [default: keep, unless --rooms is given]
    ///
    /// With a word, as in hookshot=cavern, only for the places behind that item, or with that name,
    /// tag, role or pattern. Repeat the option to mix looks.
    #[arg(long, value_name = "[WORD=]LOOK", value_parser = word_and_look)]
    look: Vec<(Option<String>, LookKind)>,
    /// The tiles across a closet and across the boss's room; for screens, their height and width
    #[arg(long, value_name = "LEAST..MOST", value_parser = choice::room_count)]
    room_size: Option<RangeInclusive<u32>>,
    /// How wide doors and passages are, from 1 to 4
    #[arg(long, value_name = "TILES")]
    corridor_width: Option<u32>,
    /// How ragged a cavern is and how much rubble there is, from 0 to 1
    #[arg(long, value_name = "SHARE")]
    roughness: Option<f64>,
    /// How much there is of lakes, pools and moats, from 0 to 1
    #[arg(long, value_name = "SHARE")]
    water: Option<f64>,
    /// How common chasms and pits are, from 0 to 1
    #[arg(long, value_name = "SHARE")]
    chasms: Option<f64>,
    /// How common pillars, blocks and daises are, from 0 to 1
    #[arg(long, value_name = "SHARE")]
    furnishing: Option<f64>,
}

impl LookOptions {
    /// Gives a design the looks chosen. The numbers apply to them all.
    pub(crate) fn apply(&self, mut design: Design) -> Design {
        for (word, kind) in &self.look {
            design = match word {
                Some(word) => design.look_for(word, self.tuned(*kind)),
                None => design.look(self.tuned(*kind)),
            };
        }
        // Numbers alone tune the keep, unless they belong to a look for some places.
        let keep = self.tuned(LookKind::Keep);
        let is_keep = design.rooms.rooms().is_empty() || self.look.is_empty();
        if design.look.is_none() && is_keep && keep != Look::default() {
            if !design.rooms.rooms().is_empty() {
                let text = "a look's numbers do not change hand-made rooms, so the look is now keep, whose \
                            rooms are drawn among yours; leave the numbers out, or name a --look";
                files::say(format_args!("note: {}", Note::new("look", text.into())));
            }
            design.look = Some(keep);
        }
        design
    }

    fn tuned(&self, kind: LookKind) -> Look {
        let mut look = Look::new(kind);
        look.room_size = self.room_size.clone().unwrap_or(look.room_size);
        look.corridor_width = self.corridor_width.unwrap_or(look.corridor_width);
        look.roughness = self.roughness.unwrap_or(look.roughness);
        look.water = self.water.unwrap_or(look.water);
        look.chasms = self.chasms.unwrap_or(look.chasms);
        look.furnishing = self.furnishing.unwrap_or(look.furnishing);
        look
    }
}

fn word_and_look(text: &str) -> Result<(Option<String>, LookKind), UnknownName> {
    Ok(match text.rsplit_once('=') {
        Some((word, look)) => (Some(word.trim().into()), look.trim().parse()?),
        None => (None, text.trim().parse()?),
    })
}
