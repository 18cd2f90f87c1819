# A fact is a named number at full precision. fact() records it and returns its printed form,
# marked with its name, so that paste0() and say() build text in which each number has a source.
# The marks are control characters, which the data function removes from users' text.

cited_pattern <- "\001([^\002]*)\002([^\003]*)\003"

#' Vectorised over `name` and `value`. See format_number() for `kind`. A step with two samples
#' sets a `prefix` while it works on the other one.
fact <- function(name, value, kind = "number", digits = NULL) {
  value <- as.numeric(value)
  stopifnot("each fact needs one name and one value" = length(name) == length(value))
  name <- paste0(collected$prefix %||% "", name, recycle0 = TRUE)
  collect("facts", setNames(value, name))
  collect("fact_kinds", setNames(rep_len(kind, length(name)), name))
  # A count speaks for itself.
  rows <- if (kind != "count" && length(collected$behind) %in% c(1, length(name))) collected$behind
  collect("fact_rows", setNames(rep_len(rows %||% NA, length(name)), name))
  collect("fact_calls", setNames(rep_len((collected$source %||% NA) - 1, length(name)), name))
  invisible(cite(name, format_number(value, kind, digits)))
}

#' The facts from here on are computed from `n` rows. Until a method says so, a fact has no count.
rows_behind <- function(n) {
  collected$behind <- n
}

#' The facts that `code` records have their own rows: one count, one for each fact, or NA for none.
on_rows <- function(n, code) {
  before <- collected$behind
  on.exit(rows_behind(before))
  rows_behind(n)
  code
}

cite <- function(name, text) {
  paste0("\001", name, "\002", text, "\003", recycle0 = TRUE)
}

#' key("or", "age") is "or[age]", and key("or", NULL) is "or".
key <- function(name, of = NULL) {
  if (is.null(of)) name else paste0(name, "[", of, "]", recycle0 = TRUE)
}

#' "P = 0.029" or "P < 0.001", for a sentence.
p_phrase <- function(name, value) {
  fact(name, value, "p")
  text <- format_number(value, "p")
  relation <- ifelse(grepl("^[<>]", text), substr(text, 1, 1), "=")
  paste("P", relation, cite(paste0(collected$prefix, name), sub("^[<>]", "", text)))
}

#' Records an estimate and its 95% limits as `name`, `name_ci_low` and `name_ci_high`, each with
#' `[of]` where that is given; `limits` replaces the prefix `name_ci`. Returns the `estimate`,
#' `low`, `high`, the `range`, a table's `cell`, "1.20 (1.05 to 1.37)", and a sentence's `phrase`,
#' "1.20 (95% CI 1.05 to 1.37)".
interval <- function(name, estimate, low, high, kind = "number", of = NULL,
                     limits = paste0(name, "_ci"), digits = NULL) {
  digits <- digits %||% interval_digits(estimate, low, high, kind)
  shown <- fact(key(name, of), estimate, kind, digits)
  low <- fact(key(paste0(limits, "_low"), of), low, kind, digits)
  high <- fact(key(paste0(limits, "_high"), of), high, kind, digits)
  range <- say("common.range", low = low, high = high)
  list(
    estimate = shown,
    low = low,
    high = high,
    range = range,
    cell = bracketed(shown, range),
    phrase = say("common.with_interval", estimate = shown, range = range)
  )
}

collected_facts <- function() {
  facts <- unlist(collected$facts) %||% setNames(numeric(), character())
  facts[!is.finite(facts)] <- NA
  first <- facts[match(names(facts), names(facts))]
  differs <- is.na(first) != is.na(facts) | abs(first - facts) > 1e-9 * abs(first)
  if (any(differs, na.rm = TRUE)) {
    stop("Two different values are both named ", names(facts)[which(differs)[1]])
  }
  as.list(facts[!duplicated(names(facts))])
}

#' A fact that is cited again keeps the rows and the call that it was first recorded with.
first_recorded <- function(sources) {
  sources <- unlist(sources) %||% setNames(numeric(), character())
  as.list(sources[!duplicated(names(sources)) & !is.na(sources)])
}

#' Marked text without its marks, for a figure.
unmarked <- function(text) {
  gsub(cited_pattern, "\\2", text)
}

#' Marked text as a list of spans: plain strings, and facts as they are printed.
as_rich <- function(text) {
  spans <- strsplit(gsub("\001", "\003", text, fixed = TRUE), "\003", fixed = TRUE)[[1]]
  lapply(strsplit(spans[nzchar(spans)], "\002", fixed = TRUE), function(parts) {
    if (length(parts) == 1) parts else list(text = parts[2], fact = parts[1])
  })
}

rich_text <- function(rich) {
  paste(vapply(rich, function(span) if (is.list(span)) span$text else span, ""), collapse = "")
}
