//! Seeds as players type them.

/// FNV-1a's 64-bit offset basis and prime.
const FNV: (u64, u64) = (0xCBF2_9CE4_8422_2325, 0x0100_0000_01B3);

/// Why [`parse_seed`] gave no seed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SeedError {
    /// The text is a number that does not fit in 64 bits.
    #[error("the seed is too large: a number can be at most {}, or {:#X}", u64::MAX, u64::MAX)]
    TooLarge,
}

/// The seed that a player means by `text`, the same in every release.
///
/// The text is trimmed. If it is decimal digits, or hex digits after `0x` or `0X`, the seed is that
/// number. Anything else, such as `-5` or `7.0`, is hashed by 64-bit FNV-1a over its UTF-8 bytes,
/// so `Moria` and `moria` are two dungeons.
///
/// ```
/// use tapiti_gen::parse_seed;
///
/// assert_eq!(parse_seed(" 007\n"), Ok(7));
/// assert_eq!(parse_seed("0xC0ffee"), Ok(0xC0_FFEE));
/// assert_eq!(parse_seed("foobar"), Ok(0x8594_4171_F739_67E8));
/// assert_eq!(
///     parse_seed("18446744073709551616").unwrap_err().to_string(),
///     "the seed is too large: a number can be at most 18446744073709551615, or 0xFFFFFFFFFFFFFFFF",
/// );
/// ```
///
/// # Errors
///
/// If the text is a number above [`u64::MAX`].
pub fn parse_seed(text: &str) -> Result<u64, SeedError> {
    let text = text.trim();
    let hex = text.strip_prefix("0x").or(text.strip_prefix("0X"));
    let (digits, radix) = hex.map_or((text, 10), |digits| (digits, 16));
    if digits.is_empty() || digits.contains(|digit: char| !digit.is_digit(radix)) {
        let (basis, prime) = FNV;
        return Ok(text.bytes().fold(basis, |hash, it| (hash ^ u64::from(it)).wrapping_mul(prime)));
    }
    u64::from_str_radix(digits, radix).map_err(|_| SeedError::TooLarge)
}
