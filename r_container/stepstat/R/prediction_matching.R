# The rows that a model is applied to, with their columns under the model's names, units and codes.

read_other <- function(file) {
  as.data.frame(nanoparquet::read_parquet(file), check.names = FALSE)
}

#' Each of `matches` makes one column from the `column` that it names: multiplied by `times`, with
#' its `levels` renamed, or cut `at` some points `into` levels. `codes` are all the model's levels.
matched_rows <- function(rows, matches, told = character()) {
  if (length(told)) add_text(sentences(told), "method")
  rows[names(matches)] <- lapply(matches, function(match) {
    values <- rows[[match$column]]
    if (!is.null(match[["levels"]])) {
      renamed <- as.character(unlist(match$levels, use.names = FALSE))
      return(factor(renamed[match(as.character(values), names(match$levels))], match$codes))
    }
    if (is.null(match[["times"]]) && is.null(match[["at"]])) {
      return(values)
    }
    if (!is.numeric(values)) values <- as.numeric(as.character(values))
    if (is.null(match[["at"]])) {
      return(values * match$times)
    }
    place <- findInterval(values, match$at, left.open = match$closed == "right")
    factor(match$into[place + 1], match$codes)
  })
  rows
}
