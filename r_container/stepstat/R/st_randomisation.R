# A trial's allocation list. The seed is the list's own, and never the one that analyses share.

randomisation_most <- 5000

st_randomisation <- function(n, seed, arms = NULL, allocation = NULL, scheme = "blocks",
                             block_sizes = NULL, stratum_names = NULL) {
  arms <- arms %||% LETTERS[seq_len(max(2, length(allocation)))]
  allocation <- allocation %||% rep(1, length(arms))
  if (length(arms) < 2 || length(allocation) != length(arms) || any(allocation %% 1 != 0)) {
    refuse("randomisation.bad_arms")
  }
  if (anyDuplicated(arms) || anyDuplicated(stratum_names)) refuse("randomisation.same_name")
  divisor <- Find(function(each) all(allocation %% each == 0), min(allocation):1)
  unit <- rep(seq_along(arms), allocation / divisor)
  sizes <- switch(scheme,
    blocks = sort(unique(block_sizes %||% (2:3 * length(unit)))),
    complete = ceiling(n / length(unit)) * length(unit)
  )
  if (any(sizes %% length(unit) != 0)) refuse("randomisation.bad_block", unit = length(unit))
  strata <- seq_len(max(1, length(stratum_names)))
  if (n * length(strata) > randomisation_most) {
    refuse("randomisation.too_long", most = randomisation_most)
  }
  # The generators are named, so that a later R with other defaults gives the same list.
  set.seed(seed, "Mersenne-Twister", "Inversion", "Rejection")
  drawn <- do.call(rbind, lapply(strata, function(stratum) {
    own <- if (is.null(sizes)) sample(unit, n, TRUE) else randomisation_blocks(n, sizes, unit)
    data.frame(stratum, number = seq_along(own), arm = own)
  }))
  add_method(
    c(paste0("randomisation.method_", scheme), if (length(strata) > 1) "randomisation.stratified"),
    ratio = paste(allocation, collapse = ":"), sizes = listing(sizes)
  )
  randomisation_report(drawn, arms, stratum_names)
  # As text, so that no style rounds it or groups its digits.
  add_text(say("randomisation.seed", seed = sprintf("%.0f", seed)))
  add_text(say("randomisation.conceal"))
  if (max(drawn$number) > n) add_text(say("randomisation.lengthened"))
  if (scheme == "blocks" && length(sizes) == 1) add_finding("randomisation.fixed_blocks")
  if (scheme == "simple" && n < 200) add_finding("randomisation.may_be_uneven")
  invisible(drawn)
}

#' Whole blocks that add up to `n`, or to the least total above it that they can.
randomisation_blocks <- function(n, sizes, unit) {
  totals <- 0
  for (total in seq_len(n + max(sizes))) {
    if (any((total - sizes) %in% totals)) totals <- c(totals, total)
  }
  left <- min(totals[totals >= n])
  arms <- integer()
  while (left > 0) {
    fitting <- sizes[(left - sizes) %in% totals]
    size <- fitting[sample.int(length(fitting), 1)]
    arms <- c(arms, sample(rep_len(unit, size)))
    left <- left - size
  }
  arms
}

randomisation_report <- function(drawn, arms, strata) {
  counts <- fact(paste0("n_", seq_along(arms)), tabulate(drawn$arm, length(arms)), "count")
  total <- fact("n_total", nrow(drawn), "count")
  add_estimates("sample_size", total)
  add_text(role = "result", say(
    "randomisation.result",
    total = total, arms = clauses(say("randomisation.to_arm", count = counts, arm = arms))
  ))
  add_table(
    say("randomisation.title"),
    c(
      if (length(strata)) say("randomisation.stratum"),
      say("randomisation.number"), say("randomisation.arm")
    ),
    cbind(strata[drawn$stratum], as.character(drawn$number), arms[drawn$arm]),
    name = "list", place = "none"
  )
}
