# Interaction on the additive scale, from a model of ratios (Hosmer and Lemeshow, 1992).

additive_measures <- c(
  reri = "exp(a + b + ab) - exp(a) - exp(b) + 1",
  attributable_proportion = "1 - (exp(a) + exp(b) - 1) / exp(a + b + ab)"
)

#' For each joint exposure of two variables with levels.
report_additive_interaction <- function(model, prefix, role, describe) {
  spec <- model$spec
  pair <- model$frame$pair
  terms <- model$frame$terms
  if (spec$measure %in% c("coef", "tr") || !all(vapply(model$coding[pair], has_levels, TRUE))) {
    return(NULL)
  }
  grid <- cbind(product_grid(terms, pair), which(terms$kind == "product"))
  finite <- complete.cases(matrix(model$fit$estimates$coef[unlist(grid)], ncol = 3))
  grid <- as.matrix(grid[finite, ])
  if (!nrow(grid)) {
    return(NULL)
  }
  unit <- diag(nrow(terms))
  of <- terms$of[grid[, 3]]
  level <- function(side) replace(terms$level[grid[, side]], is.na(terms$level[grid[, side]]), "1")
  labels <- capitalised(
    say("terms.both", a = level_phrase(pair[1], level(1)), b = level_phrase(pair[2], level(2)))
  )
  both <- unit[grid[, 1], , drop = FALSE] + unit[grid[, 2], ] + unit[grid[, 3], ]
  joint <- from_model(model, cite_estimates(
    combined_estimates(model$fit, both), of, spec$measure, paste0(prefix, "joint_")
  ))
  cited <- Map(function(name, formula) {
    found <- do.call(rbind, lapply(seq_len(nrow(grid)), function(index) {
      delta_estimate(model$fit, unit[grid[index, ], ], formula)
    }))
    name <- paste0(prefix, name)
    from_model(model, {
      shown <- interval(name, found$coef, found$low, found$high, of = of, digits = 2)
      cited_lines(found, shown, key(paste0(name, "_p"), of), found$p, is.na(found$coef))
    })
  }, names(additive_measures), additive_measures)
  add_model_estimates(
    model, cited$reri, rep(list(pair), nrow(grid)), "reri",
    exposure = pair[1], level = level(1), modifier = pair[2], modifier_level = level(2),
    role = if (nrow(grid) == 1) role else "secondary"
  )
  protective <- any(model$fit$estimates$coef[grid[, 1:2]] < 0)
  model_method("reri")
  add_table(
    describe("additive_table"),
    c(
      say("terms.reri_joint"), measure_heading(spec$measure), say("terms.reri_heading"),
      say("common.p"), say("terms.proportion_heading")
    ),
    cbind(labels, joint$cell, cited$reri$cell, cited$reri$p_cell, cited[[2]]$cell),
    notes = sentences(
      if (protective) say("terms.reri_protective"),
      if (e_value_scale(model) == "common_or") say("terms.reri_common"), say("terms.reri_note"),
      estimate_notes(joint, spec)
    ),
    name = "additive_interaction"
  )
}

#' A `formula` of the three combinations `a`, `b` and `ab` in `weights`.
delta_estimate <- function(fit, weights, formula) {
  if (!is.null(fit$sets)) {
    return(pool_estimates(lapply(fit$sets, delta_estimate, weights, formula), fit$df))
  }
  own <- combined_coefficients(fit, weights)
  delta_method(formula, setNames(own$coef, c("a", "b", "ab")), own$vcov, fit$df)
}

delta_method <- function(formula, values, vcov, df) {
  uses("car")
  found <- car::deltaMethod(values, formula, vcov. = vcov)
  wald_estimates(found$Estimate, found$SE, df)
}
