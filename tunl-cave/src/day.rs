//! A date in UTC.

use core::fmt;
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
    #[error("a date is written year first, as 2026-09-15 or 20260915")]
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

/// Reads `2026-09-15`, `2026-9-15` or `20260915`, with any white space around it.
impl FromStr for Day {
    type Err = DayError;

    fn from_str(text: &str) -> Result<Self, DayError> {
        let digits = |part: &str, fewest: usize, most: usize| {
            let fits = (fewest..=most).contains(&part.len());
            let number = part.parse::<u32>().ok().filter(|_| fits && !part.starts_with('+'));
            number.ok_or(DayError::Syntax)
        };
        let text = text.trim();
        let Some((year, rest)) = text.split_once('-') else {
            return Self::from_number(digits(text, 8, 8)?);
        };
        let (month, day) = rest.split_once('-').ok_or(DayError::Syntax)?;
        Self::from_ymd(digits(year, 4, 4)? as i32, digits(month, 1, 2)?, digits(day, 1, 2)?)
    }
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
