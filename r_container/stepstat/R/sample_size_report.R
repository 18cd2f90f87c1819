# The sentences and the table of a sample size.

sample_size_in_points <- function(study) {
  study$design %in% c("two_proportions", "one_proportion", "diagnostic")
}

#' The inputs as they were given, recorded as facts.
sample_size_assumptions <- function(study) {
  names <- intersect(c(
    sample_size_inputs[[study$design]], "margin", "cluster_size", "cluster_cv", "icc", "half_width",
    "alpha", "one_sided_alpha", "power", "ratio", "dropout"
  ), names(study))
  percentages <- c(
    "proportion_1", "proportion_2", "event_probability", "power", "dropout", "cv", "first_only",
    "second_only", "sensitivity", "specificity", "prevalence"
  )
  lapply(setNames(nm = names), function(name) {
    value <- study[[name]]
    if (name == "means") {
      return(listing(unlist(Map(unrounded_fact, paste0("mean_", seq_along(value)), value))))
    }
    if (name %in% c("margin", "half_width") && sample_size_in_points(study)) {
      return(say("risks.points", value = unsigned(given_percentage(name, value))))
    }
    record <- if (name %in% percentages) given_percentage else unrounded_fact
    record(if (name == "power") "target_power" else name, value)
  })
}

#' The `phrases` for those analysed and those enrolled, and the `total` enrolled.
sample_size_phrases <- function(study, analysed, enrolled) {
  count <- length(analysed)
  unit <- switch(study$design,
    paired_means = ,
    paired_proportions = "pairs",
    crossover = ,
    bioequivalence = "sequences",
    several_means = "each",
    auc = "cases",
    if (count == 2) "groups" else "people"
  )
  phrase <- function(name, sizes) {
    names <- c(paste0(name, "_total"), if (count > 1) paste0(name, "_", seq_len(count)))
    size <- fact(names, c(sum(sizes), if (count > 1) sizes), "count")
    say(paste0("sample_size.size_", unit), total = size[1], first = size[2], second = size[3])
  }
  list(
    phrases = list(
      analysed = phrase("n", round_size(analysed, floor)), enrolled = phrase("enrolled", enrolled)
    ),
    total = fact("enrolled_total", sum(enrolled), "count")
  )
}

sample_size_table <- function(study, cells) {
  rows <- names(cells)
  rows[rows == "sd" & study$design %in% c("paired_means", "limits_of_agreement")] <- "sd_paired"
  rows[rows == "difference" & study$goal != "difference"] <- "expected"
  add_table(
    say("sample_size.title"), c(say("sample_size.item"), say("sample_size.value")),
    cbind(vapply(paste0("sample_size.row_", rows), say, ""), cells),
    name = "inputs"
  )
}

sample_size_report <- function(study, analysed, enrolled) {
  given <- sample_size_assumptions(study)
  sizes <- sample_size_phrases(study, analysed, enrolled)
  power <- fact("power", sample_size_power(analysed, study), "percent")
  words <- c(given, sizes$phrases, achieved = power)
  fill <- function(name) do.call(say, c(paste0("sample_size.", name), words))
  words$effect <- fill(paste0("effect_", study$design))
  sized <- !is.null(study$power)
  roles <- if (sized) c("main", "secondary") else c("secondary", "main")
  add_estimates(c("sample_size", "power"), c(sizes$total, power), role = roles)
  if (study$design == "survival") words$events <- sample_size_events(study, analysed)
  with_margin <- study$goal != "difference"
  if (with_margin) words$aim <- sample_size_aim(study, given$margin)
  sample_size_method(study)
  add_text(role = "result", sentences(
    fill(paste0(if (sized) "result_size" else "result_power", if (with_margin) "_margin")),
    if (study$design == "survival") fill(if (sized) "events_needed" else "events_expected"),
    if (study$dropout > 0) fill(if (sized) "to_enrol" else "after_dropout"),
    if (study$clustered) sample_size_clusters(study, enrolled, given)
  ))
  cells <- c(unlist(given), unlist(sizes$phrases), events = words$events, achieved = power)
  sample_size_table(study, cells)
  add_text(sentences(fill(paste0("assumes_", study$design)), fill("assumes")))
}

sample_size_aim <- function(study, margin) {
  if (study$design == "bioequivalence") {
    return(say("sample_size.aim_bioequivalence"))
  }
  if (study$design %in% c("survival", "two_rates")) {
    limits <- c(
      if (!identical(study$better, "lower")) fact("lower_margin", 1 / study$margin, "ratio"),
      if (!identical(study$better, "higher")) margin
    )
    margin <- say("sample_size.as_ratio", limits = listing(limits))
  }
  say(paste0("sample_size.aim_", study$better %||% "equivalence"), margin = margin)
}

sample_size_method <- function(study) {
  if (study$design == "bioequivalence" || (study$goal == "difference" && !study$clustered)) {
    return(add_method(paste0("sample_size.method_", study$design)))
  }
  basis <- paste0("sample_size.by_", study$design, if (study$clustered) "_clustered")
  add_method(
    c("sample_size.method_general", if (study$clustered) "sample_size.method_clusters"),
    test = say(paste0("sample_size.test_", study$goal)), basis = say(basis)
  )
}

sample_size_clusters <- function(study, enrolled, given) {
  clusters <- enrolled / study$cluster_size
  shown <- fact(c("clusters_1", "clusters_2"), clusters, "count")
  if (min(clusters) < 5) add_finding("sample_size.few_clusters")
  say(
    "sample_size.clusters",
    first = shown[1], second = shown[2], size = given$cluster_size, icc = given$icc,
    effect = fact("design_effect", sample_size_design_effect(study), "statistic")
  )
}

#' The events that the target power needs, or those expected where the size was given.
sample_size_events <- function(study, analysed) {
  share <- study$ratio / (1 + study$ratio)
  fact("events", kind = "count", if (is.null(study$power)) {
    sum(analysed) * study$event_probability
  } else if (study$goal == "difference") {
    powerSurvEpi::numDEpi.default(study$power, study$hazard_ratio, share, 0, study$alpha)
  } else {
    study$event_probability <- 1
    sample_size_smallest(function(events) {
      sample_size_power(events * c(share, 1 - share), study) >= study$power
    }, 1)
  })
}
