//! A date in UTC.

use core::fmt;
use core::ops::RangeInclusive;
use core::str::FromStr;

const SECONDS_A_DAY: i64 = 86_400;
/// From 0001-01-01 to 1970-01-01.
const DAYS_BEFORE_UNIX: i64 = 719_162;

/// A date of the Gregorian calendar in UTC, from 0001-01-01 to 9999-12-31.
///
/// It prints and serialises as `2026-09-15`.
///
/// ```
/// use tunl_cave::Day;
///
/// let day = Day::from_ymd(2026, 9, 15)?;
/// assert_eq!(day, "2026-09-15".parse()?);
/// assert_eq!(day, "20260915".parse()?);
/// assert_eq!(day, Day::from_unix_seconds(1_789_500_000)?);
///
/// let error = Day::from_ymd(2026, 2, 29).unwrap_err();
/// assert_eq!(error.to_string(), "2026-02-29 does not exist: that month has days 1 to 28");
/// # Ok::<(), tunl_cave::DayError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Day {
    /// 10000·year + 100·month + day.
    number: u32,
}

/// Why there is no such [`Day`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DayError {
    /// The text is no date.
    #[error("a date is written year first, as 2026-09-15, 20260915 or 2026-09-15T18:30:00Z")]
    Syntax,
    /// The year is not from 1 to 9999.
    #[error("the date is outside the years 1 to 9999")]
    OutOfRange,
    /// The month is not from 1 to 12.
    #[error("month {0} does not exist: months are 1 to 12")]
    Month(u32),
    /// The month has no such day.
    #[error(
        "{year:04}-{month:02}-{day:02} does not exist: that month has days 1 to {}",
        month_length(*year, *month)
    )]
    #[non_exhaustive]
    DayOfMonth {
        /// The year that was given.
        year: i32,
        /// The month that was given.
        month: u32,
        /// The day that was given.
        day: u32,
    },
    /// The target cannot tell the time.
    #[error("this target has no clock; pass the host's time to Day::from_unix_seconds")]
    NoClock,
}

impl Day {
    /// The day with this year, month (1 to 12) and day of the month (from 1).
    ///
    /// # Errors
    ///
    /// If the date does not exist or its year is not from 1 to 9999.
    pub const fn from_ymd(year: i32, month: u32, day: u32) -> Result<Self, DayError> {
        if year < 1 || year > 9999 {
            Err(DayError::OutOfRange)
        } else if month < 1 || month > 12 {
            Err(DayError::Month(month))
        } else if day < 1 || day > month_length(year, month) {
            Err(DayError::DayOfMonth { year, month, day })
        } else {
            Ok(Self { number: year as u32 * 10_000 + month * 100 + day })
        }
    }

    /// The day that holds this Unix time. In a browser, pass `Date.now() / 1000`.
    ///
    /// # Errors
    ///
    /// If it is outside the years 1 to 9999, as a present time in milliseconds is.
    pub fn from_unix_seconds(seconds: i64) -> Result<Self, DayError> {
        let days = seconds.div_euclid(SECONDS_A_DAY) + DAYS_BEFORE_UNIX;
        if !(0..days_before_year(10_000)).contains(&days) {
            return Err(DayError::OutOfRange);
        }
        // No year is longer than 366 days, so this starts at or a little before the answer.
        let mut year = (days / 366) as i32 + 1;
        while days_before_year(year + 1) <= days {
            year += 1;
        }
        let (mut month, mut day) = (1, (days - days_before_year(year)) as u32 + 1);
        while day > month_length(year, month) {
            day -= month_length(year, month);
            month += 1;
        }
        Self::from_ymd(year, month, day)
    }

    /// Today in UTC, by the system's clock.
    ///
    /// # Errors
    ///
    /// [`DayError::NoClock`] on `wasm32-unknown-unknown`, where
    /// [`from_unix_seconds`](Self::from_unix_seconds) takes the host's time instead;
    /// [`DayError::OutOfRange`] if the clock is outside the years 1 to 9999.
    #[cfg(feature = "std")]
    pub fn today() -> Result<Self, DayError> {
        if cfg!(all(target_family = "wasm", target_os = "unknown")) {
            return Err(DayError::NoClock);
        }
        let seconds = match std::time::UNIX_EPOCH.elapsed() {
            Ok(since) => since.as_secs_f64().floor(),
            Err(before) => -before.duration().as_secs_f64().ceil(),
        };
        Self::from_unix_seconds(seconds as i64)
    }

    /// The year, from 1 to 9999.
    pub const fn year(self) -> i32 {
        (self.number / 10_000) as i32
    }

    /// The month, from 1 to 12.
    pub const fn month(self) -> u32 {
        self.number / 100 % 100
    }

    /// The day of the month, from 1.
    pub const fn day(self) -> u32 {
        self.number % 100
    }

    /// The Unix time of the midnight that starts this day.
    pub fn unix_seconds(self) -> i64 {
        let earlier_months: u32 = (1..self.month()).map(|m| month_length(self.year(), m)).sum();
        let days = days_before_year(self.year()) + i64::from(earlier_months + self.day() - 1);
        (days - DAYS_BEFORE_UNIX) * SECONDS_A_DAY
    }

    /// The day so many days later, or earlier if `days` is negative.
    ///
    /// # Errors
    ///
    /// If that is outside the years 1 to 9999.
    pub fn add_days(self, days: i32) -> Result<Self, DayError> {
        Self::from_unix_seconds(self.unix_seconds() + i64::from(days) * SECONDS_A_DAY)
    }

    /// The seconds from this Unix time until the day is over and the next cave comes, or 0 if it
    /// is over already.
    ///
    /// ```
    /// let now = 1_789_500_000;
    /// let today = tunl_cave::Day::from_unix_seconds(now)?;
    /// assert_eq!(today.seconds_left(now), 4 * 3600 + 40 * 60);
    /// # Ok::<(), tunl_cave::DayError>(())
    /// ```
    pub fn seconds_left(self, unix_seconds: i64) -> u64 {
        (self.unix_seconds() + SECONDS_A_DAY).saturating_sub(unix_seconds).max(0) as u64
    }

    pub(crate) const fn number(self) -> u32 {
        self.number
    }

    pub(crate) const fn from_number(number: u32) -> Result<Self, DayError> {
        Self::from_ymd((number / 10_000) as i32, number / 100 % 100, number % 100)
    }
}

const fn month_length(year: i32, month: u32) -> u32 {
    match month {
        2 if year % 4 == 0 && (year % 100 != 0 || year % 400 == 0) => 29,
        2 => 28,
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    }
}

fn days_before_year(year: i32) -> i64 {
    let past = i64::from(year) - 1;
    past * 365 + past / 4 - past / 100 + past / 400
}

/// Reads a day as people write it, with any white space around it:
///
/// - year first, as `2026-09-15`, `2026-9-15`, `2026/09/15`, `2026.09.15` or `20260915`;
/// - an RFC 3339 time, as the day that it falls on in UTC (a time without an offset is in UTC);
/// - `today`, which needs the feature `std` and a clock.
///
/// ```
/// use tunl_cave::Day;
///
/// assert_eq!("2026-09-14T20:30:00-07:00".parse(), Day::from_ymd(2026, 9, 15));
/// assert!("09/10/2026".parse::<Day>().is_err()); // September or October?
/// ```
impl FromStr for Day {
    type Err = DayError;

    fn from_str(text: &str) -> Result<Self, DayError> {
        let text = text.trim();
        if text.eq_ignore_ascii_case("today") {
            #[cfg(feature = "std")]
            return Self::today();
            #[cfg(not(feature = "std"))]
            return Err(DayError::NoClock);
        }
        match text.split_once(['T', 't', ' ']) {
            None => read_date(text),
            Some((date, time)) => {
                let minutes = read_utc_minutes(time)?;
                read_date(date)?.add_days(minutes.div_euclid(24 * 60))
            }
        }
    }
}

fn read_date(text: &str) -> Result<Day, DayError> {
    let Some(separator) = text.chars().find(|character| "-/.".contains(*character)) else {
        return Day::from_number(read_digits(text, 8..=8)?);
    };
    let (year, rest) = text.split_once(separator).ok_or(DayError::Syntax)?;
    let (month, day) = rest.split_once(separator).ok_or(DayError::Syntax)?;
    let year = read_digits(year, 4..=4)? as i32;
    Day::from_ymd(year, read_digits(month, 1..=2)?, read_digits(day, 1..=2)?)
}

/// The minutes from the midnight in UTC that starts the date, for a time such as `20:30:00-07:00`.
fn read_utc_minutes(text: &str) -> Result<i32, DayError> {
    let (clock, zone) = text.split_at(text.find(['Z', 'z', '+', '-']).unwrap_or(text.len()));
    let offset = match zone.split_at_checked(1) {
        None | Some(("Z" | "z", "")) => 0,
        Some(("+", offset)) => read_minutes(offset)?,
        Some(("-", offset)) => -read_minutes(offset)?,
        Some(_) => return Err(DayError::Syntax),
    };
    let (minutes, seconds) = clock.split_at_checked(5).ok_or(DayError::Syntax)?;
    if !seconds.is_empty() {
        let seconds = seconds.strip_prefix(':').ok_or(DayError::Syntax)?;
        let (whole, fraction) = seconds.split_once('.').unwrap_or((seconds, "0"));
        // 60 is a leap second.
        if read_digits(whole, 2..=2)? > 60 || !is_digits(fraction) {
            return Err(DayError::Syntax);
        }
    }
    Ok(read_minutes(minutes)? - offset)
}

/// Reads `hh:mm`.
fn read_minutes(text: &str) -> Result<i32, DayError> {
    let (hours, minutes) = text.split_once(':').ok_or(DayError::Syntax)?;
    match (read_digits(hours, 2..=2)?, read_digits(minutes, 2..=2)?) {
        (hours @ ..24, minutes @ ..60) => Ok((60 * hours + minutes) as i32),
        _ => Err(DayError::Syntax),
    }
}

fn read_digits(text: &str, lengths: RangeInclusive<usize>) -> Result<u32, DayError> {
    if !lengths.contains(&text.len()) || !is_digits(text) {
        return Err(DayError::Syntax);
    }
    text.parse().map_err(|_| DayError::Syntax)
}

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:04}-{:02}-{:02}", self.year(), self.month(), self.day())
    }
}

impl fmt::Debug for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Day({self})")
    }
}
