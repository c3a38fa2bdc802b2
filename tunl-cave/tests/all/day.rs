use tunl_cave::{Day, DayError, SeedError, parse_seed};

#[test]
fn unix_time_agrees_with_known_dates() {
    for (seconds, date) in [
        (0, "1970-01-01"),
        (-1, "1969-12-31"),
        (951_868_799, "2000-02-29"),
        (951_868_800, "2000-03-01"),
        (1 << 31, "2038-01-19"),
        (-62_135_596_800, "0001-01-01"),
        (253_402_300_799, "9999-12-31"),
    ] {
        assert_eq!(Day::from_unix_seconds(seconds).unwrap().to_string(), date);
    }
    for seconds in [i64::MIN, -62_135_596_801, 253_402_300_800, 1_789_500_000_000, i64::MAX] {
        assert_eq!(Day::from_unix_seconds(seconds), Err(DayError::OutOfRange));
    }
}

#[test]
fn a_whole_cycle_of_the_calendar_counts_up_by_days() {
    let months = (1900..2300).flat_map(|year| (1..=12).map(move |month| (year, month)));
    let dates =
        months.flat_map(|(year, month)| (1..=31).map(move |d| Day::from_ymd(year, month, d)));
    let days: Vec<Day> = dates.flatten().collect();
    assert_eq!(days.len(), 146_097);
    for pair in days.windows(2) {
        assert_eq!(pair[0].add_days(1), Ok(pair[1]));
        assert!(pair[0] < pair[1]);
    }
}

#[test]
fn dates_are_read_as_people_type_them() {
    let dates = ["2026-09-05", "20260905", "2026-9-5", " 2026-09-05\r\n", "2026/09/05", "2026.9.5"];
    let times = [
        "2026-09-05T00:00:00Z",
        "2026-09-05t23:59:60.5z",
        "2026-09-05 12:00",
        "2026-09-04T17:00:00-07:00",
        "2026-09-06T05:29:59.999+05:30",
    ];
    for text in dates.into_iter().chain(times) {
        assert_eq!(text.parse(), Day::from_ymd(2026, 9, 5), "{text:?}");
    }
}

#[test]
fn an_order_or_a_time_in_doubt_is_refused() {
    let dates = ["05/09/2026", "05.09.2026", "26/09/05", "2026/09-05", "2026-09"];
    let times =
        ["2026-09-05T", "2026-09-05T24:00:00Z", "2026-09-05T10:00:00+5", "2026-09-05 10:00 PM"];
    for text in dates.into_iter().chain(times) {
        assert_eq!(text.parse::<Day>(), Err(DayError::Syntax), "{text:?}");
    }
}

#[test]
fn a_day_counts_down_to_its_end() {
    let day = Day::from_ymd(1970, 1, 2).unwrap();
    assert_eq!(
        [86_400, 172_799, 172_800, i64::MAX].map(|now| day.seconds_left(now)),
        [86_400, 1, 0, 0]
    );
}

#[test]
fn seeds_are_numbers_or_hashed() {
    for (text, seed) in [
        ("007", 7),
        ("\t4294967295 ", u32::MAX),
        ("0Xdead", 0xDEAD),
        ("", 0x811C_9DC5),
        (" a ", 0xE40C_292C),
        ("-5", 0x18CD_1077),
        ("0x", 0x59ED_CA75),
        ("洞窟", 0xC13E_D54F),
    ] {
        assert_eq!(parse_seed(text), Ok(seed), "{text:?}");
    }
    for text in ["4294967296", "0x100000000", &"9".repeat(100)] {
        assert_eq!(parse_seed(text), Err(SeedError::TooLarge));
    }
}

#[test]
fn errors_name_the_cause() {
    let texts = ["2100-02-29", "20261301", "0000-01-01", "05-09-2026", "2026095", "2026-+9-05", ""];
    let errors = texts.map(|text| format!("{text}: {}", text.parse::<Day>().unwrap_err()));
    insta::assert_snapshot!(errors.join("\n"));
}

#[cfg(feature = "std")]
#[test]
fn today_holds_the_present() {
    let now = || std::time::UNIX_EPOCH.elapsed().unwrap().as_secs() as i64;
    let (before, midnight, after) = (now(), Day::today().unwrap().unix_seconds(), now());
    assert!("Today".parse::<Day>().unwrap().unix_seconds() >= midnight);
    assert!(midnight <= after && before < midnight + 86_400);
}
