//! Text as a quoted cell that no spreadsheet takes for a formula, and back.

/// Whether a spreadsheet would take `text` for a formula, or would once it dropped an apostrophe.
fn needs_guard(text: &str) -> bool {
    let bare = text.trim_start_matches('\'');
    let is_negative_number = bare.starts_with('-') && bare.parse::<f64>().is_ok_and(f64::is_finite);
    bare.starts_with(['=', '+', '-', '@', '\t', '\r']) && !is_negative_number
}

pub(crate) fn quoted(text: &str) -> String {
    format!("\"{}{}\"", if needs_guard(text) { "'" } else { "" }, text.replace('"', "\"\""))
}

/// What stood between the quotes, without the apostrophe that guarded it.
pub(crate) fn unguarded(inner: &str) -> &str {
    inner.strip_prefix('\'').filter(|rest| needs_guard(rest)).unwrap_or(inner)
}
