# What the analyses of several numeric columns, such as a questionnaire's items, share.

#' The complete rows as a matrix in which every column varies. The items in `reverse` are turned
#' round within `scored`, the range of the answers, or else within the range that was seen.
item_matrix <- function(data, variables, reverse = NULL, scored = NULL, least = 5) {
  rows <- analysis_rows(data, variables, least = least)
  refuse_infinite(rows, variables)
  rows_behind(nrow(rows))
  items <- as.matrix(rows)
  storage.mode(items) <- "double"
  ends <- if (is.null(scored)) range(items) else c(scored$from, scored$to)
  outside <- colSums(items < ends[1] | items > ends[2]) > 0
  if (any(outside)) {
    refuse(
      "items.outside",
      columns = listing(noun_of(variables[outside])), low = ends[1], high = ends[2]
    )
  }
  flat <- !apply(items, 2, really_varies)
  if (any(flat)) refuse("items.constant", columns = listing(noun_of(variables[flat])))
  if (length(reverse)) {
    items[, reverse] <- sum(ends) - items[, reverse]
    add_method(
      "items.reversed",
      columns = listing(noun_of(reverse)), total = unrounded_fact("reversed_from", sum(ends))
    )
  }
  items
}

#' Refuses items that cannot be factored.
item_correlations <- function(items) {
  if (nrow(items) <= ncol(items) + 1) {
    refuse("common.too_few_rows", count = nrow(items), least = ncol(items) + 2)
  }
  correlations <- cor(items)
  parts <- eigen(correlations, symmetric = TRUE)
  empty <- parts$values < 1e-8
  if (any(empty)) {
    bound <- rowSums(abs(parts$vectors[, empty, drop = FALSE])) > 1e-4
    refuse("items.singular", columns = listing(noun_of(colnames(items)[bound])))
  }
  if (nrow(items) < max(100, 5 * ncol(items))) add_finding("items.small_sample")
  correlations
}

#' A list of each subscale's items.
item_sets <- function(subscales) {
  sets <- lapply(subscales, function(set) unique(as.character(unlist(set))))
  if (any(lengths(sets) < 2)) refuse("items.short_subscale")
  sets
}

#' The finding that `opposed` items run against the others, with the edit that turns them round.
add_opposed_items <- function(opposed, reverse) {
  if (!length(opposed)) {
    return()
  }
  turned <- setdiff(union(reverse, opposed), intersect(reverse, opposed))
  edit <- list(reverse = if (length(turned)) I(turned))
  add_finding(
    "items.opposed",
    columns = listing(noun_of(opposed)), .remedies = list(remedy(say("items.turn"), edit))
  )
}
