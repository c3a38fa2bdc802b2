// Makes floors, walks a campaign, flies caves and verifies the replays that are its arguments.
// Tour.cs does the same.

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "tapiti.h"

static void check(TapitiStatus status) {
    if (status != TAPITI_STATUS_OK) {
        fprintf(stderr, "%s\n", tapiti_last_error());
        exit(1);
    }
}

static void print_floor(const char *name, const char *request, uint64_t seed) {
    TapitiFloor *floor;
    TapitiMap map;
    check(tapiti_floor_generate(request, seed, &floor));
    check(tapiti_floor_map(floor, &map));
    printf("floor %s %" PRIu64 " %016" PRIx64 "\n", name, seed, map.fingerprint);

    size_t wall = map.start.y * map.width + map.start.x;
    while (map.tiles[wall] == TAPITI_TILE_FLOOR) wall++;
    printf("  %u by %u tiles, stairs at %d,%d; east of the start is '%c', piece %d\n", map.width,
           map.height, map.stairs.x, map.stairs.y, map.tiles[wall], map.wall_pieces[wall]);
    tapiti_floor_free(floor);
}

static void walk(const char *request, uint64_t seed) {
    TapitiCampaign *campaign;
    TapitiPlayer *player;
    static TapitiAction actions[4096];
    size_t count;
    check(tapiti_campaign_generate(request, seed, &campaign));
    check(tapiti_campaign_player(campaign, &player));
    check(tapiti_player_walkthrough(player, actions, 4096, &count));
    for (size_t i = 0; i < count && i < 4096; i++) {
        bool is_done;
        char *message;
        check(tapiti_player_play(player, actions[i], &is_done));
        check(tapiti_player_message(player, &message));
        if (actions[i].kind == TAPITI_ACTION_KIND_ACT) printf("  %s\n", message);
        tapiti_text_free(message);
    }
    TapitiPlayerState state;
    check(tapiti_player_state(player, &state));
    printf("  the campaign is %s after %zu moves\n", state.has_finished ? "won" : "not won", count);
    tapiti_player_free(player);
    tapiti_campaign_free(campaign);
}

static void print_name(const char *kind, const TapitiCave *cave) {
    char *name;
    check(tapiti_cave_name(cave, &name));
    printf("%s %s", kind, name);
    tapiti_text_free(name);
}

// Prints the result, and what the last frame would show.
static void print_run(const TapitiRun *run) {
    TapitiRunState state;
    TapitiView view;
    TapitiWalls walls[2];
    TapitiObject objects[64];
    size_t count;
    check(tapiti_run_state(run, &state));
    check(tapiti_view(state.position.x, &view));
    check(tapiti_run_walls(run, view.left, view.right - view.left, walls, 2));
    check(tapiti_run_objects(run, view.objects_from, view.objects_to, objects, 64, &count));
    printf(" score=%u ticks=%u coins=%u\n", state.score, state.ticks, state.coins);
    printf("  ending %d, floor at %d on the right, objects", state.ending, (int)walls[1].bottom);
    for (size_t i = 0; i < count && i < 64; i++) {
        printf(" %d@%d", objects[i].kind, (int)(objects[i].radius + objects[i].corners[2].y));
    }
    printf("\n");
}

static void fly(const char *request) {
    TapitiCave *cave;
    uint64_t first, last;
    check(tapiti_cave_new(request, &cave));
    check(tapiti_cave_fingerprint(cave, 0, 120000, &first));
    check(tapiti_cave_fingerprint(cave, TAPITI_CAVE_END - 20000, TAPITI_CAVE_END, &last));
    print_name("cave", cave);
    printf(" %016" PRIx64 " %016" PRIx64, first, last);

    TapitiRun *run;
    TapitiRunState ship;
    check(tapiti_run_new(cave, &run));
    check(tapiti_run_state(run, &ship));
    while (ship.ending == TAPITI_ENDING_NONE) {
        // It steers above the lane, and so meets something.
        double lane;
        check(tapiti_cave_lane(cave, ship.position.x + ship.velocity.x * 0.12, &lane));
        check(tapiti_run_step(run, ship.position.y + ship.velocity.y * 0.12 > lane - 25));
        check(tapiti_run_state(run, &ship));
    }
    print_run(run);
    tapiti_run_free(run);
    tapiti_cave_free(cave);
}

static void verify(const char *replay) {
    TapitiCave *cave;
    TapitiRun *run;
    check(tapiti_replay_cave(replay, &cave));
    check(tapiti_replay_verify(replay, cave, &run));
    print_name("replay", cave);
    print_run(run);
    tapiti_run_free(run);
    tapiti_cave_free(cave);
}

int main(int argc, char **argv) {
    print_floor("small-plain", "{\"grid\": {\"preset\": {\"size\": \"small\"}}}", UINT64_MAX);
    print_floor("roguelike-80x50", "{\"grid\": {\"preset\": {\"roguelike\": [80, 50]}}}", 7);
    print_floor("medium-rich-loop",
                "{\"grid\": {\"preset\": {\"style\": \"rich\", \"profiles\": [\"loop\"]}}}", 7);
    walk("{\"each\": {\"design\": {\"flow\": {\"mission\": {\"rooms\": 9, \"preset\": \"cycles\"}}}},"
         " \"parts\": [{\"name\": \"hall\"}, {\"name\": \"pit\", \"from\": \"hall\"}],"
         " \"items\": [{\"name\": \"rope\", \"found\": \"pit\", \"bars\": \"hall\"}]}", 7);
    fly("{\"edition\": 1, \"day\": \"2026-01-01\"}");
    fly("{\"edition\": 2, \"day\": \"2026-01-01\"}");
    fly("{\"edition\": 2, \"seed\": 7, \"game\": {\"name\": \"洞窟\", \"gap\": 1.037, \"density\":"
        " {\"stalactite\": 1.5, \"mine\": 2, \"cannon\": 0, \"coin\": 0.613}}}");
    for (int i = 1; i < argc; i++) verify(argv[i]);

    TapitiFloor *floor;
    TapitiStatus status = tapiti_floor_generate("{\"grid\": {\"attempts\": 0}}", 7, &floor);
    printf("  status %d: %s\n", status, tapiti_last_error());
    return 0;
}
