# The prepared data, and the words that the user knows its columns and levels by.

# In a subset of a survey, this column marks the last rows, which hold nothing but the design.
outside_mark <- "(outside the subset)"

#' Categories become factors whose levels are the codes, in the plan's order. The rows outside a
#' survey's subset are set aside for survey_design().
read_data <- function(file) {
  data <- as.data.frame(nanoparquet::read_parquet(file), check.names = FALSE)
  analysis$outside <- NULL
  if (is.logical(outside <- data[[outside_mark]])) {
    data[[outside_mark]] <- NULL
    analysis$outside <- data[outside, , drop = FALSE]
    data <- data[!outside, , drop = FALSE]
  }
  for (column in analysis$columns) {
    if (column$kind == "category") {
      codes <- vapply(column$levels, `[[`, "", "code")
      data[[column$name]] <- factor(as.character(data[[column$name]]), codes)
    }
    if (column$kind == "date") data[[column$name]] <- as.Date(data[[column$name]])
  }
  data
}

column_info <- function(name) {
  analysis$columns[[match(name, names(analysis$columns))]]
}

label_of <- function(names) {
  vapply(names, function(name) column_info(name)$label %||% name, "", USE.NAMES = FALSE)
}

#' NULL where the unit is not known.
unit_of <- function(name) {
  column_info(name)$unit
}

#' The unit of columns whose values are set against each other, or NULL. Refuses unlike units.
common_unit <- function(columns) {
  units <- unlist(lapply(columns, unit_of))
  # Case, spacing, a plural and the sign for micro make no other unit.
  spelt <- gsub("[\u00b5\u03bc]", "u", tolower(gsub("[[:space:].]", "", units)))
  units <- units[!duplicated(sub("(?<=[a-z]{2})s$", "", spelt, perl = TRUE))]
  if (length(units) > 1) refuse("common.different_units", units = listing(units))
  units
}

#' "Age (years)". A label that already ends with its unit stays as it is.
label_with_unit <- function(name, label = label_of(name)) {
  unit <- unit_of(name)
  bare <- function(text) tolower(trimws(gsub("[][(),_\uff08\uff09]", " ", text)))
  if (is.null(unit) || endsWith(bare(label), paste0(" ", bare(unit)))) {
    return(label)
  }
  say("common.with_unit", label = label, unit = unit)
}

#' "Body mass index (kg/m2)", for a table's row or heading.
heading_of <- function(names) {
  unlist(Map(label_with_unit, names, capitalised(noun_of(names))), use.names = FALSE)
}

#' A number of a column with its unit, in a sentence.
with_unit <- function(shown, name) {
  unit <- unit_of(name)
  if (is.null(unit)) shown else paste0(shown, if (unit != "%") " ", unit)
}

#' Whether the order of a category's levels was declared, and so means something.
is_ordered <- function(name) {
  isTRUE(column_info(name)$ordered)
}

order_is_doubtful <- function(data, group, levels) {
  # Bands such as "25-34" and "Q1" carry their order in their first number.
  leading <- suppressWarnings(as.numeric(sub("^[^0-9]*([0-9.]+).*$", "\\1", levels)))
  coded <- !anyNA(suppressWarnings(as.numeric(levels))) ||
    isFALSE(is.unsorted(leading, strictly = TRUE))
  # Text levels left as the column has them may be in nothing better than alphabetical order.
  !coded && !is_ordered(group) && identical(levels, levels(data[[group]]))
}

#' A label as it stands inside a sentence: "body mass index", "ECOG score". This and the words for
#' levels are chosen by report/prose/naming.py.
noun_of <- function(names) {
  vapply(names, function(name) column_info(name)$noun %||% label_of(name), "", USE.NAMES = FALSE)
}

#' One `field` of the levels with these codes, and `otherwise` where a level was not described.
level_words <- function(name, codes, field, otherwise) {
  levels <- column_info(name)$levels
  words <- vapply(levels, function(level) level[[field]] %||% NA_character_, "")
  words <- words[match(as.character(codes), vapply(levels, `[[`, "", "code"))]
  ifelse(is.na(words), otherwise, words)
}

#' For a row under its column's label: "Yes", "III".
level_label <- function(name, codes) {
  level_words(name, codes, "label", as.character(codes))
}

#' A level as something that a person has: "no diabetes", "placebo", "grade III".
level_phrase <- function(name, codes) {
  level_words(name, codes, "state", paste(noun_of(name), level_label(name, codes)))
}

#' What happened: "pancreatitis", "death".
event_name <- function(name, codes) {
  level_words(name, codes, "event", level_phrase(name, codes))
}

#' Who: "women", "the indomethacin group", "participants with diabetes".
group_name <- function(name, codes) {
  level_words(name, codes, "group", level_phrase(name, codes))
}

#' Where a number was found: "among women", "in the indomethacin group".
in_group <- function(name, codes) {
  groups <- group_name(name, codes)
  named <- grepl("^(the|group|arm) ", groups)
  ifelse(named, say("common.in_group", group = groups), say("common.among", group = groups))
}

#' For a heading or a legend: "Female", "Indomethacin", "No diabetes".
group_labels <- function(name, codes) {
  level_words(name, codes, "heading", level_phrase(name, codes))
}

#' The plan's reference level, or the first level where it names none.
reference_of <- function(data, name) {
  column_info(name)$reference %||% levels(data[[name]])[1]
}
