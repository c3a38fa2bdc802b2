// Seeded dungeons and the daily cave. See docs/c.md, and docs/requests.md for the JSON.
//
// - A function that can fail returns a TapitiStatus and gives its results through its last
//   arguments. If it fails it writes none of them, and tapiti_last_error says why.
// - NULL is an error, except to a _free function and as an array of length 0. Any other pointer
//   must be valid, and a result must not overlap another argument.
// - Text is UTF-8 and ends with a zero byte.
// - What you get through a `T **` is yours: give it once to the _free function of its type, never to
//   free(). No handle needs another to stay alive, and the library keeps no pointer of yours.
// - A handle may be used on any thread, and on several at once where it is const.
// - A function with a `capacity` writes that many entries at most, and sets `count` to how many
//   there are in all.
// - Later releases may add functions and values of enums. They change no struct.

#ifndef TAPITI_H
#define TAPITI_H

// Written by cbindgen. To write it again, run .ci/c write-header.

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// The height of the cave's world.
#define TAPITI_CAVE_HEIGHT 440.0

// The x at which the cave ends. An x beyond it counts as that, and one below 0 or NaN as 0.
#define TAPITI_CAVE_END 100000000.0

// The radius of the ship.
#define TAPITI_SHIP_RADIUS 17.2

// How many steps of a run make a second.
#define TAPITI_TICKS_PER_SECOND 60

// What a player can do.
typedef enum {
  // Steps to one of the eight neighbouring tiles. That opens a door, and takes an item.
  TAPITI_ACTION_KIND_STEP = 0,
  // Takes the stairs, lift or portal on the player's tile, or pulls a lever on or next to it.
  TAPITI_ACTION_KIND_ACT = 1,
  // Goes back to the start, on a lone floor that allows it.
  TAPITI_ACTION_KIND_RESTART = 2,
} TapitiActionKind;

// How a run ended.
typedef enum {
  // The ship still flies.
  TAPITI_ENDING_NONE = 0,
  // It hit the ceiling.
  TAPITI_ENDING_CEILING = 1,
  // It hit the floor.
  TAPITI_ENDING_FLOOR = 2,
  // It hit an object.
  TAPITI_ENDING_OBJECT = 3,
  // It hit a cannon's shot.
  TAPITI_ENDING_SHOT = 4,
  // It reached `TAPITI_CAVE_END`.
  TAPITI_ENDING_WORLD_END = 5,
  // An ending of a later edition.
  TAPITI_ENDING_OTHER = 6,
} TapitiEnding;

// What an object is.
typedef enum {
  // A round rock.
  TAPITI_OBJECT_KIND_BOULDER = 0,
  // A spike on the ceiling or the floor.
  TAPITI_OBJECT_KIND_STALACTITE = 1,
  // A ball that bobs up and down.
  TAPITI_OBJECT_KIND_MINE = 2,
  // A turret on a wall, which fires one shot.
  TAPITI_OBJECT_KIND_CANNON = 3,
  // A cannon's shot in flight. It has its cannon's id.
  TAPITI_OBJECT_KIND_SHOT = 4,
  // Pushes the walls back for a few seconds.
  TAPITI_OBJECT_KIND_GOLD_COIN = 5,
  // Slows the scroll for a few seconds.
  TAPITI_OBJECT_KIND_SLOW_COIN = 6,
  // A hazard of a later edition.
  TAPITI_OBJECT_KIND_OTHER = 7,
} TapitiObjectKind;

// Whether a call worked, and if not, what kind of thing was wrong.
typedef enum {
  // It worked.
  TAPITI_STATUS_OK = 0,
  // A pointer is NULL, a text is not UTF-8, or an index is out of range.
  TAPITI_STATUS_ARGUMENT = 1,
  // A request, a level, a project or a seed cannot be read.
  TAPITI_STATUS_REQUEST = 2,
  // The request was read, but gives no level: a number is out of range, or no attempt succeeded.
  TAPITI_STATUS_GENERATE = 3,
  // A replay, a ghost or a save is damaged, or comes from a later release or another game.
  TAPITI_STATUS_DECODE = 4,
  // A replay is of another cave, or goes on after its crash.
  TAPITI_STATUS_VERIFY = 5,
  // The library has a bug. Free any run that the call was given; all else stays usable.
  TAPITI_STATUS_PANIC = 6,
} TapitiStatus;

// What a tile is. The values are characters, so a row can be printed.
typedef enum {
  // A space: solid, and beside no floor.
  TAPITI_TILE_ROCK = 32,
  // `#`: solid.
  TAPITI_TILE_WALL = 35,
  // `+`: a doorway, which may have a gate.
  TAPITI_TILE_DOOR = 43,
  // `.`: floor.
  TAPITI_TILE_FLOOR = 46,
  // `o`: open but not walkable, such as a pillar or a chasm.
  TAPITI_TILE_OBSTACLE = 111,
} TapitiTile;

// Floors that are joined by stairs and lifts.
typedef struct TapitiCampaign TapitiCampaign;

// An endless cave. It stores no level, so ask about any x in any order.
typedef struct TapitiCave TapitiCave;

// One floor of a dungeon.
typedef struct TapitiFloor TapitiFloor;

// The path of an earlier run.
typedef struct TapitiGhost TapitiGhost;

// A player, who is held to all the rules of a floor or a campaign.
typedef struct TapitiPlayer TapitiPlayer;

// A flight through a cave. It records its replay and its ghost as it goes.
typedef struct TapitiRun TapitiRun;

// The stretch of the cave that a frame shows.
typedef struct {
  // The x at the left edge.
  double left;
  // The x at the right edge.
  double right;
  // Ask for objects from here, to get all that reach into the view.
  double objects_from;
  // And up to here.
  double objects_to;
} TapitiView;

// The walls at one x.
typedef struct {
  // The y of the ceiling.
  double top;
  // The y of the floor.
  double bottom;
} TapitiWalls;

// A point or a velocity in the cave, with y down.
typedef struct {
  // Along the cave.
  double x;
  // Down from the top of the world.
  double y;
} TapitiVector;

// A hazard or a coin, where it is when the ship is at some x.
typedef struct {
  // The same whatever range it was found in.
  uint32_t id;
  // What it is.
  TapitiObjectKind kind;
  // The centre of its circle, or where a stalactite meets its wall.
  TapitiVector position;
  // The radius of its circle, or 0 for a stalactite.
  double radius;
  // A stalactite's left corner, right corner and tip. Zeros for a circle.
  TapitiVector corners[3];
} TapitiObject;

// A tile's column and row, from the top left.
typedef struct {
  // The column.
  int32_t x;
  // The row.
  int32_t y;
} TapitiPosition;

// What it takes to draw a floor and stand in it. Rooms, items and gates are in its scene.
//
// The arrays are the floor's, and last until it is freed. Tile (x, y) is at `y * width + x`.
typedef struct {
  // A digest of the floor that is the same on every platform, to compare or to pin in a test.
  uint64_t fingerprint;
  // The number of columns.
  uint32_t width;
  // The number of rows.
  uint32_t height;
  // Where the player begins.
  TapitiPosition start;
  // Where the floor ends.
  TapitiPosition stairs;
  // A `TapitiTile` for each tile. No zero follows the last.
  const uint8_t *tiles;
  // For each wall, its sprite in a sheet of 47. Other tiles have 46.
  const uint8_t *wall_pieces;
} TapitiMap;

// One thing that a player does.
typedef struct {
  // A `TapitiActionKind`.
  uint32_t kind;
  // Where a step leads.
  TapitiPosition tile;
} TapitiAction;

// Where a player is.
typedef struct {
  // The floor's position in the campaign, from 0.
  uint32_t floor;
  // The tile that the player stands on.
  TapitiPosition tile;
  // The room that was entered last, as a position in the scene's `rooms`.
  uint32_t room;
  // Whether the player stands on the last stairs, with what that requires.
  bool has_finished;
} TapitiPlayerState;

// Where a run stands.
typedef struct {
  // The centre of the ship.
  TapitiVector position;
  // In units a second.
  TapitiVector velocity;
  // How far gold has pushed each wall back, as a share of half the corridor: 0 to 0.44.
  double widening;
  // The factor that slow coins put on the speed: 0.6 to 1.
  double pace;
  // One point for each 60 of x.
  uint32_t score;
  // How many steps it has flown.
  uint32_t ticks;
  // How many coins it has collected.
  uint32_t coins;
  // Whether it is over, and why.
  TapitiEnding ending;
} TapitiRunState;

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

// Makes the campaign of a request, such as `{"floors": 5, "each": {"grid": {}}}`.
TapitiStatus tapiti_campaign_generate(const char *request,
                                      uint64_t seed,
                                      TapitiCampaign **campaign);

// Frees a campaign. The floors that you took from it stay.
void tapiti_campaign_free(TapitiCampaign *campaign);

// A digest of its floors and links that is the same on every platform.
TapitiStatus tapiti_campaign_fingerprint(const TapitiCampaign *campaign, uint64_t *fingerprint);

// How many floors it has.
TapitiStatus tapiti_campaign_floor_count(const TapitiCampaign *campaign, uint32_t *count);

// One of its floors, counted from 0.
TapitiStatus tapiti_campaign_floor(const TapitiCampaign *campaign,
                                   uint32_t index,
                                   TapitiFloor **floor);

// All of the campaign as JSON: the scene of each floor with its exits, and the links and keys between them.
TapitiStatus tapiti_campaign_scene(const TapitiCampaign *campaign,
                                   char **json);

// The view when the ship is at `ship_x`. Show just this on any screen, so that all see as far.
TapitiStatus tapiti_view(double ship_x, TapitiView *view);

// The cave of a request, such as `{"edition": 2, "day": "2026-09-15"}`. It needs an edition or a game.
TapitiStatus tapiti_cave_new(const char *request,
                             TapitiCave **cave);

// Frees a cave. Its runs stay.
void tapiti_cave_free(TapitiCave *cave);

// Its day or seed, edition and game, in words: "2026-09-15 (edition 2)".
TapitiStatus tapiti_cave_name(const TapitiCave *cave, char **name);

// A digest of the stretch from `from` up to `to` that is the same on every platform.
TapitiStatus tapiti_cave_fingerprint(const TapitiCave *cave,
                                     double from,
                                     double to,
                                     uint64_t *fingerprint);

// The y of the free lane at `x`. A ship within 12 of it touches no hazard, but may touch a wall.
TapitiStatus tapiti_cave_lane(const TapitiCave *cave, double x, double *y);

// Writes the walls at `from`, `from + step` and so on, `length` of them.
TapitiStatus tapiti_cave_walls(const TapitiCave *cave,
                               double from,
                               double step,
                               TapitiWalls *walls,
                               size_t length);

// Lists the objects that stand from `from` up to `to`, as they are when the ship is at `ship_x`.
//
// They are in order of x, and a shot follows its cannon.
TapitiStatus tapiti_cave_objects(const TapitiCave *cave,
                                 double from,
                                 double to,
                                 double ship_x,
                                 TapitiObject *objects,
                                 size_t capacity,
                                 size_t *count);

// Makes the floor of a request, such as `{"grid": {"preset": {"roguelike": [80, 50]}}}`.
TapitiStatus tapiti_floor_generate(const char *request, uint64_t seed, TapitiFloor **floor);

// Frees a floor, and with it the arrays of its map.
void tapiti_floor_free(TapitiFloor *floor);

// The floor's tiles. This copies nothing.
TapitiStatus tapiti_floor_map(const TapitiFloor *floor, TapitiMap *map);

// All of the floor as JSON: tiles, terrain, rooms, doors and their gates, items and markers.
TapitiStatus tapiti_floor_scene(const TapitiFloor *floor, char **json);

// A sentence for each wish of its request that had no effect or was not met, as a JSON list.
TapitiStatus tapiti_floor_notes(const TapitiFloor *floor, char **json);

// Paints a floor by the rules of an LDtk project. The request has that file's text as `project`.
// The answer, as JSON, has the project with the new level, and that level as sprites to draw.
TapitiStatus tapiti_floor_ldtk(const TapitiFloor *floor, const char *request, char **json);

// As `tapiti_floor_ldtk`, with a level for each floor.
TapitiStatus tapiti_campaign_ldtk(const TapitiCampaign *campaign, const char *request, char **json);

// Checks that a level or a blueprint, in JSON, can be finished and never traps the player.
//
// A trap is no failure: it makes `is_safe` false, and `report`, which is JSON, tells the way in.
// `budget` is the most states that a search may store, or 0 for the default. A level that is not
// proved safe within it is not safe.
TapitiStatus tapiti_lint(const char *level, uint32_t budget, bool *is_safe, char **report);

// A player on the start of a floor.
TapitiStatus tapiti_floor_player(const TapitiFloor *floor, TapitiPlayer **player);

// A player on the start of a campaign's first floor.
TapitiStatus tapiti_campaign_player(const TapitiCampaign *campaign, TapitiPlayer **player);

// Frees a player.
void tapiti_player_free(TapitiPlayer *player);

// Tries an action. That something is in the way is an answer, and no failure.
TapitiStatus tapiti_player_play(TapitiPlayer *player, TapitiAction action, bool *is_done);

// Where the player is.
TapitiStatus tapiti_player_state(const TapitiPlayer *player, TapitiPlayerState *state);

// What came of the last action, in words for the player. After a plain step it is "".
TapitiStatus tapiti_player_message(const TapitiPlayer *player, char **text);

// As JSON: what came of the last action, the inventory, the items that still lie on the floor, and
// the doors that are shut or hidden.
TapitiStatus tapiti_player_report(const TapitiPlayer *player, char **json);

// The fewest steps to a tile of the player's floor. There are none if no way leads there.
TapitiStatus tapiti_player_path(const TapitiPlayer *player,
                                TapitiPosition to,
                                TapitiPosition *tiles,
                                size_t capacity,
                                size_t *count);

// Actions that finish the game from here. There are none if the search for them runs out.
TapitiStatus tapiti_player_walkthrough(const TapitiPlayer *player,
                                       TapitiAction *actions,
                                       size_t capacity,
                                       size_t *count);

// For a monster, the steps to the player from the tile at `y * width + x`, through the doors that
// stand open. It is `UINT32_MAX` where no such way leads.
TapitiStatus tapiti_player_distances(const TapitiPlayer *player,
                                     uint32_t *steps,
                                     size_t capacity,
                                     size_t *count);

// The progress so far, as a text to keep beside the request and the seed.
TapitiStatus tapiti_player_save(const TapitiPlayer *player, char **text);

// Goes on from a save of the same game.
TapitiStatus tapiti_player_load(TapitiPlayer *player, const char *save);

// The run's inputs so far, as a word that starts with "tunl-replay:".
TapitiStatus tapiti_run_replay(const TapitiRun *run, char **replay);

// Flies a replay again in `cave`, and gives the run, whose state has the score that is proved.
TapitiStatus tapiti_replay_verify(const char *replay, const TapitiCave *cave, TapitiRun **run);

// The cave that a replay says it was flown in. A server verifies in a cave of its own choice.
TapitiStatus tapiti_replay_cave(const char *replay, TapitiCave **cave);

// Lists whether the button was held in each tick. Pass them to `tapiti_run_step` to watch it.
TapitiStatus tapiti_replay_inputs(const char *replay, bool *inputs, size_t capacity, size_t *count);

// The run's path so far, as a word that starts with "tunl-ghost:".
TapitiStatus tapiti_run_ghost(const TapitiRun *run, char **text);

// Reads what `tapiti_run_ghost` wrote.
TapitiStatus tapiti_ghost_parse(const char *text, TapitiGhost **ghost);

// Frees a ghost.
void tapiti_ghost_free(TapitiGhost *ghost);

// The ghost's y at `x`, or -1 past its end.
TapitiStatus tapiti_ghost_y(const TapitiGhost *ghost, double x, double *y);

// Starts a run, with the ship at rest at x = 0.
TapitiStatus tapiti_run_new(const TapitiCave *cave, TapitiRun **run);

// Frees a run.
void tapiti_run_free(TapitiRun *run);

// Flies one tick, climbing if `held` and falling if not. A run that has ended stays as it is.
TapitiStatus tapiti_run_step(TapitiRun *run, bool held);

// Where the run stands.
TapitiStatus tapiti_run_state(const TapitiRun *run, TapitiRunState *state);

// Lists the coins that were collected and the cannons that fired in the last step, for effects.
TapitiStatus tapiti_run_events(const TapitiRun *run,
                               TapitiObject *objects,
                               size_t capacity,
                               size_t *count);

// As `tapiti_cave_walls`, but pushed back by gold. Draw these.
TapitiStatus tapiti_run_walls(const TapitiRun *run,
                              double from,
                              double step,
                              TapitiWalls *walls,
                              size_t length);

// As `tapiti_cave_objects`, but as they stand now, without the collected coins. Draw these.
TapitiStatus tapiti_run_objects(const TapitiRun *run,
                                double from,
                                double to,
                                TapitiObject *objects,
                                size_t capacity,
                                size_t *count);

// The message of the last call that failed on this thread, or "" if none has. Never NULL.
//
// It is the library's, and lasts until another call fails on this thread.
const char *tapiti_last_error(void);

// Frees a text that the library gave you through a `char **`. Its length must not have changed.
void tapiti_text_free(char *text);

// The seed of a floor or a campaign that a player means by a text, such as "42" or "Moria".
TapitiStatus tapiti_parse_seed(const char *text, uint64_t *seed);

#ifdef __cplusplus
} // extern "C"
#endif // __cplusplus

#endif /* TAPITI_H */
