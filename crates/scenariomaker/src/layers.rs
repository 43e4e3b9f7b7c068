//! A recipe and its parts, each after its own parts. Each layer reads its own zones and those of its parts.

use std::{collections::BTreeMap, ops::Deref, path::Path};

use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use war_in_europe::Form;

use crate::{
    HERE, read_toml,
    recipe::{Force, Recipe},
};

#[derive(Default)]
pub struct Layers {
    recipes: Vec<Recipe>,
    /// A part that is named twice is laid once.
    places: BTreeMap<String, usize>,
}

impl Deref for Layers {
    type Target = [Recipe];

    fn deref(&self) -> &[Recipe] {
        &self.recipes
    }
}

impl Layers {
    pub fn read(id: &str) -> Result<Self> {
        let mut layers = Self::default();
        layers.lay(id)?;
        if layers.form() != Form::Standard {
            let kept = layers.iter().flat_map(|layer| layer.keeps.clone()).collect_vec();
            layers.recipes.iter_mut().for_each(|layer| drop_the_track(layer, &kept));
        }
        Ok(layers)
    }

    /// What the last layer to state a thing says of it.
    pub fn last<T>(&self, field: &str, read: impl Fn(&Recipe) -> Option<T>) -> Result<T> {
        self.iter().rev().find_map(read).with_context(|| format!("no recipe gives the {field}"))
    }

    pub fn form(&self) -> Form {
        self.last("form", |layer| layer.form).unwrap_or_default()
    }

    fn lay(&mut self, name: &str) -> Result<usize> {
        if let Some(&place) = self.places.get(name) {
            return Ok(place);
        }
        let (mut recipe, mut zones) = (read_recipe(name)?, BTreeMap::new());
        for part in &recipe.parts {
            let place = self.lay(part)?;
            zones.extend(self[place].zones.clone());
        }
        zones.append(&mut recipe.zones);
        recipe.zones = zones;
        for name in &recipe.without {
            let forces = self.recipes.iter_mut().flat_map(|layer| layer.forces.extract_if(.., |it| it.name == *name));
            ensure!(forces.count() > 0, "no part has a force called {name}");
        }
        recipe.forces = recipe.forces.into_iter().map(borrow).try_collect()?;
        self.places.insert(name.to_owned(), self.recipes.len());
        self.recipes.push(recipe);
        Ok(self.recipes.len() - 1)
    }
}

fn read_recipe(name: &str) -> Result<Recipe> {
    let part = format!("recipes/parts/{name}.toml");
    read_toml(&if Path::new(HERE).join(&part).exists() { part } else { format!("recipes/{name}.toml") })
}

fn borrow(force: Force) -> Result<Force> {
    let Some(lender) = &force.from else { return Ok(force) };
    let found = read_recipe(lender)?.forces.into_iter().find(|it| it.name == force.name);
    found.with_context(|| format!("{lender} has no force called {}", force.name))
}

/// S0.21, S0.31: a campaign has no use for a standard scenario's reinforcements. Nor does it need a step of its own
/// for a standard scenario's forces, unless they have a start line to cover.
fn drop_the_track(layer: &mut Recipe, kept: &[String]) {
    layer.entries.retain(|entry| kept.contains(&entry.name));
    if layer.turns.is_none() {
        return;
    }
    layer.deliveries.clear();
    if layer.steps.iter().all(|step| step.line.is_empty()) {
        layer.steps.clear();
    }
    let is_there = |line: &String| match line.split_once(": ").and_then(|(_, order)| order.split_once(' ')) {
        Some(("due", when)) => when.split_once(" by ").is_some_and(|(_, by)| kept.iter().any(|name| name == by)),
        Some(("airborne", when)) => when.starts_with("1 by "),
        Some(("afloat", _)) => false,
        _ => true,
    };
    layer.forces.iter_mut().for_each(|force| force.units.retain(is_there));
}
