# An analysis is a series of steps. Between begin_step() and end_step(), methods report facts
# and blocks, and this file collects them.

analysis <- new.env()
collected <- new.env()

#' `columns` describes the data: name, kind, label, unit, levels and reference level.
start_analysis <- function(columns = list(), language = "en", seed = 1L, out = tempdir(),
                           text = system.file("text", package = "stepstat"), population = NULL) {
  analysis$population <- population
  analysis$outside <- NULL
  analysis$columns <- setNames(columns, vapply(columns, `[[`, "", "name"))
  analysis$language <- language
  analysis$seed <- seed
  analysis$out <- out
  analysis$text <- text
  dir.create(out, showWarnings = FALSE, recursive = TRUE)
}

#' Each step starts from the same seed, so its result does not depend on the steps before it.
begin_step <- function(id) {
  rm(list = ls(collected), envir = collected)
  collected$id <- id
  set.seed(analysis$seed)
  restore_formula_text()
}

#' Loading logistf changes as.character() for every formula, which breaks oneway.test() and others.
restore_formula_text <- function() {
  registered <- baseenv()[[".__S3MethodsTable__."]]
  rm(list = intersect("as.character.formula", names(registered)), envir = registered)
}

collect <- function(kind, item) {
  collected[[kind]][[length(collected[[kind]]) + 1]] <- item
  invisible()
}

#' Names the packages that computed this step's facts, for the report's methods paragraph.
uses <- function(...) {
  collect("packages", c(...))
}

#' Keeps a developed model with the step's result, for `model.json` and for later analyses.
add_model <- function(model) {
  given <- function(values) Filter(Negate(is.null), values)
  model$terms <- lapply(unname(model$terms), function(term) {
    column <- column_info(term$name)
    term[["label"]] <- term[["label"]] %||% column$label
    term[["unit"]] <- term[["unit"]] %||% column$unit
    if (!is.null(term[["levels"]])) {
      term$levels <- as.list(term$levels)
      codes <- names(term$levels)
      named <- setNames(level_words(term$name, codes, "stated", codes), codes)
      if (any(named != codes)) term[["labels"]] <- term[["labels"]] %||% as.list(named)
    }
    given(term)
  })
  kept <- c("family", "intercept", "baseline", "outcome", "event", "time", "time_unit", "terms")
  collected$model <- given(model[intersect(kept, names(model))])
  invisible()
}

step_result <- function() {
  packages <- unique(unlist(collected$packages))
  versions <- lapply(setNames(nm = packages), function(name) format(packageVersion(name)))
  list(
    n_used = collected$n_used,
    exclusions = as.list(collected$exclusions),
    facts = collected_facts(),
    fact_kinds = stated_kinds(collected$fact_kinds),
    fact_rows = first_recorded(collected$fact_rows),
    fact_calls = first_recorded(collected$fact_calls),
    calls = as.list(collected$calls),
    estimates = unique(as.list(collected$estimates)),
    blocks = as.list(collected$blocks),
    warnings = unique(as.list(collected$warnings)),
    model = collected[["model"]],
    packages = c(list(R = format(getRversion())), versions)
  )
}

write_json <- function(value, file) {
  jsonlite::write_json(
    value, file,
    auto_unbox = TRUE, digits = I(17), na = "null", null = "null"
  )
}

#' Saves the step's result beside its figures, and prints its tables and sentences.
end_step <- function() {
  result <- step_result()
  write_json(result, file.path(analysis$out, paste0(collected$id, ".json")))
  for (block in result$blocks) print_block(block)
  for (finding in result$warnings) cat("!", rich_text(finding$text), "\n")
  invisible(result)
}

print_block <- function(block) {
  if (block$type == "text") {
    return(cat(rich_text(block$text), "\n"))
  }
  cat("\n", rich_text(block$title), "\n", sep = "")
  if (block$type == "figure") {
    cat(file.path(analysis$out, paste0(block$name, ".png")), "\n")
  } else {
    cells <- do.call(rbind, lapply(block$rows, function(row) vapply(row$cells, rich_text, "")))
    indents <- vapply(block$rows, function(row) if (row$indent) "  " else "", "")
    cells[, 1] <- paste0(indents, cells[, 1])
    dimnames(cells) <- list(rep("", nrow(cells)), vapply(block$header, rich_text, ""))
    print(cells, quote = FALSE, width = 200)
  }
  cat(vapply(block$notes, rich_text, ""), "", sep = "\n")
}

#' A fact may be recorded with its call before it is cited, and only then be given its kind.
stated_kinds <- function(recorded) {
  kinds <- first_recorded(recorded)
  stated <- first_recorded(lapply(recorded, function(each) each[each != "number"]))
  replace(kinds, names(stated), stated)
}

#' Long loops say how far they are, for the page to show. An exported script has no such file.
progress <- function(done, total) {
  if (!is.null(analysis$progress)) {
    cat(sprintf("%.0f %.0f\n", done, total), file = analysis$progress, append = TRUE)
  }
}
