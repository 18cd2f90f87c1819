# A table of studies, as meta-analyses read it: each row's effect `yi` and its variance `vi`.

meta_measures <- c(
  RR = "rr", OR = "or", HR = "hr", IRR = "irr", RD = "rd", MD = "mean_diff", SMD = "smd",
  other = "effect", PLO = "proportion", PFT = "proportion"
)
meta_ratios <- c("RR", "OR", "HR", "IRR")

#' Returns the `studies`, their `rows` of the data, and how they are to be pooled and shown. Each
#' study has its `estimate`, `low` and `high` on the scale that a reader sees. A gap in `needed`
#' costs a study, and one in `also` does not.
meta_read <- function(data, study = NULL, year = NULL, treated = NULL, control = NULL,
                      effect = NULL, proportion = NULL, measure = NULL, transform = "logit",
                      pooling = "random", tau2 = "REML", hartung_knapp = TRUE, needed = NULL,
                      also = NULL, least = 2) {
  uses("metafor")
  layout <- meta_layout(treated, control, effect, proportion, measure, pooling)
  if (layout == "proportion") measure <- if (transform == "double_arcsine") "PFT" else "PLO"
  if (transform == "glmm") pooling <- "glmm"
  parts <- c(treated, control, effect, proportion)
  names(parts) <- paste0(names(parts), rep(1:2, c(length(treated), length(control))))
  studies <- meta_values(data, parts, study, year)
  if (layout == "binary") studies <- meta_with_totals(studies)
  meta_check_values(studies, layout, measure)
  flat <- if (layout == "binary" && measure != "RD") meta_uninformative(studies)
  if (length(flat)) exclude("n_uninformative", length(flat), say("meta.uninformative"), "studies")
  rows <- analysis_rows(
    data[setdiff(seq_len(nrow(data)), flat), , drop = FALSE], c(unlist(parts), needed),
    least = least, also = also, available = nrow(data), unit = "studies"
  )
  studies <- studies[rownames(rows), ]
  if (layout == "proportion" && sum(studies$events) %% sum(studies$n) == 0) refuse("meta.all_alike")
  meta_check_repeats(studies)
  meta <- list(
    rows = rows, layout = layout, measure = measure, pooling = pooling, tau2 = tau2,
    hartung_knapp = hartung_knapp && pooling == "random", name = meta_measures[[measure]],
    ratio = measure %in% meta_ratios, year = year
  )
  meta$kind <- if (meta$ratio) "ratio" else if (layout == "proportion") "percent" else "number"
  meta$noun <- say(paste0("meta.noun_", meta$name))
  meta$studies <- meta_effects(studies, meta)
  meta$digits <- if (meta$kind == "number") spread_digits(min(sqrt(meta$studies$vi)))
  meta
}

meta_layout <- function(treated, control, effect, proportion, measure, pooling) {
  has <- function(role, ...) any(vapply(list(...), setequal, TRUE, names(role)))
  counted <- function(role) {
    has(role, c("events", "n"), c("events", "non_events"), c("events", "non_events", "n"))
  }
  measured <- function(role) has(role, c("n", "mean", "sd"))
  layout <- if (!is.null(proportion)) {
    "proportion"
  } else if (!is.null(effect)) {
    centre <- intersect(names(effect), c("estimate", "log_estimate"))
    spreads <- lapply(list("se", "variance", c("low", "high")), c, centre)
    if (length(centre) != 1 || !do.call(has, c(list(effect), spreads))) refuse("meta.effect_parts")
    if (centre == "log_estimate" && !measure %in% meta_ratios) refuse("meta.log_of_difference")
    "effect"
  } else if (counted(treated) && counted(control)) {
    "binary"
  } else if (measured(treated) && measured(control)) {
    "continuous"
  } else {
    refuse("meta.arm_parts")
  }
  suited <- list(binary = c("RR", "OR", "RD"), continuous = c("MD", "SMD"))[[layout]]
  if (!is.null(suited) && !measure %in% suited) {
    remedies <- lapply(suited, function(code) {
      noun <- say(paste0("meta.noun_", meta_measures[[code]]))
      remedy(say("meta.use_measure", measure = noun), list(measure = code))
    })
    refuse("meta.wrong_measure", measure = measure, suited = listing(suited), .remedies = remedies)
  }
  common <- list(remedy(say("meta.use_common"), list(pooling = "common")))
  if (pooling %in% c("mantel_haenszel", "peto") && layout != "binary") {
    refuse("meta.needs_counts", .remedies = common)
  }
  if (pooling == "peto" && measure != "OR") refuse("meta.peto_needs_or", .remedies = common)
  layout
}

#' The columns of `parts` under the parts' names, with each study's `cited` name and a `label` that
#' no other row has.
meta_values <- function(data, parts, study, year = NULL) {
  studies <- setNames(data[unlist(parts)], names(parts))
  cited <- if (is.null(study)) rep(NA, nrow(data)) else as.character(data[[study]])
  cited <- ifelse(is.na(cited), say("meta.unnamed", number = seq_along(cited)), cited)
  if (!is.null(year)) {
    studies$year <- data[[year]]
    lacks <- !is.na(studies$year) & !mapply(grepl, studies$year, cited, fixed = TRUE)
    cited[lacks] <- paste(cited, studies$year)[lacks]
  }
  repeated <- cited %in% cited[duplicated(cited)]
  turn <- ave(seq_along(cited), cited, FUN = seq_along)
  studies$cited <- cited
  studies$label <- make.unique(ifelse(repeated, paste0(cited, " (", turn, ")"), cited))
  studies
}

meta_with_totals <- function(studies) {
  for (arm in 1:2) {
    others <- studies[[paste0("non_events", arm)]]
    if (is.null(others)) next
    total <- studies[[paste0("events", arm)]] + others
    meta_refuse_where(studies, studies[[paste0("n", arm)]] != total, "meta.totals_differ")
    studies[[paste0("n", arm)]] <- total
  }
  studies
}

meta_refuse_where <- function(studies, wrong, .key, ...) {
  if (any(wrong, na.rm = TRUE)) {
    refuse(.key, studies = listing(head(studies$label[which(wrong)], 5)), ...)
  }
}

meta_require_counts <- function(studies, columns) {
  counts <- as.matrix(studies[columns])
  wrong <- rowSums(counts < 0 | counts != round(counts), na.rm = TRUE) > 0
  meta_refuse_where(studies, wrong, "meta.not_counts")
}

meta_check_values <- function(studies, layout, measure) {
  if (layout == "effect") {
    return(meta_check_reported(studies, measure))
  }
  meta_require_counts(studies, grep("^(events|non_events|n)[12]?$", names(studies)))
  for (arm in if (layout == "proportion") "" else 1:2) {
    own <- function(part) studies[[paste0(part, arm)]]
    least <- if (layout == "continuous") 2 else 1
    meta_refuse_where(studies, own("n") < least, "meta.too_few_people", least = least)
    meta_refuse_where(studies, own("events") > own("n"), "meta.more_events")
    meta_refuse_where(studies, own("sd") <= 0, "meta.no_spread")
  }
}

meta_check_reported <- function(studies, measure) {
  centre <- studies[["estimate"]] %||% studies[["log_estimate"]]
  low <- studies[["low"]]
  high <- studies[["high"]]
  if (measure %in% meta_ratios && !is.null(studies[["estimate"]])) {
    meta_refuse_where(studies, pmin(centre, low %||% centre) <= 0, "meta.ratio_not_positive")
  }
  meta_refuse_where(studies, c(studies[["se"]], studies[["variance"]]) <= 0, "meta.no_spread")
  meta_refuse_where(studies, low >= high | centre < low | centre > high, "meta.outside_limits")
}

#' The studies in which nobody had the event, or everybody. They say nothing of a ratio.
meta_uninformative <- function(studies) {
  events <- studies$events1 + studies$events2
  which(events == 0 | events == studies$n1 + studies$n2)
}

#' Rows of one study may count the same people twice.
meta_check_repeats <- function(studies) {
  named <- function(again) listing(head(unique(studies$cited[again]), 5))
  telling <- intersect(c("n2", "n", "fp"), names(studies))
  likely <- duplicated(studies[c("cited", if (is.null(studies[["year"]])) telling)])
  if (any(likely)) {
    add_finding("meta.repeated_study", studies = named(likely))
  } else if (anyDuplicated(studies$cited)) {
    add_text(say("meta.repeated_name", studies = named(duplicated(studies$cited))), "check")
  }
}

meta_effects <- function(studies, meta) {
  effects <- switch(meta$layout,
    binary = meta_binary_effects(studies, meta),
    continuous = metafor::escalc(
      meta$measure,
      m1i = studies$mean1, sd1i = studies$sd1, n1i = studies$n1,
      m2i = studies$mean2, sd2i = studies$sd2, n2i = studies$n2
    ),
    proportion = metafor::escalc(
      meta$measure,
      xi = studies$events, ni = studies$n, add = if (meta$measure == "PFT") 0 else 0.5
    ),
    effect = meta_reported_effects(studies, meta$ratio)
  )
  studies[c("yi", "vi")] <- lapply(effects[c("yi", "vi")], as.numeric)
  margin <- qnorm(0.975) * sqrt(studies$vi)
  studies[c("estimate", "low", "high")] <- if (meta$layout == "proportion") {
    meta_exact_shares(studies$events, studies$n)
  } else {
    lapply(list(0, -margin, margin), function(step) meta_back(studies$yi + step, meta))
  }
  studies
}

meta_binary_effects <- function(studies, meta) {
  of <- function(measure, add) {
    metafor::escalc(
      measure,
      ai = studies$events1, n1i = studies$n1, ci = studies$events2, n2i = studies$n2, add = add
    )
  }
  effects <- if (meta$pooling == "peto") of("PETO", 0) else of(meta$measure, 0.5)
  # An empty cell leaves a difference defined, so only its variance needs the correction.
  if (meta$measure == "RD") effects$yi[] <- of("RD", 0)$yi
  effects
}

meta_reported_effects <- function(studies, ratio) {
  scaled <- if (ratio && !is.null(studies[["estimate"]])) log else identity
  yi <- scaled(studies[["estimate"]] %||% studies[["log_estimate"]])
  if (is.null(studies[["low"]])) {
    return(list(yi = yi, vi = studies[["variance"]] %||% studies[["se"]]^2))
  }
  low <- scaled(studies$low)
  high <- scaled(studies$high)
  uneven <- abs((yi - low) / (high - low) - 0.5) > 0.15
  if (any(uneven)) add_finding("meta.uneven_limits", studies = listing(studies$label[uneven]))
  list(yi = yi, vi = ((high - low) / (2 * qnorm(0.975)))^2)
}

#' With Clopper-Pearson limits.
meta_exact_shares <- function(events, n) {
  data.frame(
    estimate = events / n,
    low = qbeta(0.025, events, n - events + 1), high = qbeta(0.975, events + 1, n - events)
  )
}

#' From the scale of pooling to the reader's. A double arcsine's way back depends on the `studies`.
meta_back <- function(values, meta, studies = meta$studies) {
  switch(meta$measure,
    PLO = plogis(values),
    PFT = metafor::transf.ipft.hm(values, list(ni = na.omit(studies$n))),
    if (meta$ratio) exp(values) else values
  )
}
