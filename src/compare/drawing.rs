//! A figure drawn with signs, such as a pyramid of stars. Spacing is free in other text, but here it is the answer.

/// Whether two outputs hold signs alone, as many on each line, but not in the same places. A margin, or a space after
/// every sign, changes no figure.
pub fn is_misdrawn(expected: &[String], actual: &[String]) -> bool {
    let is_signs = |line: &&String| !line.contains(char::is_alphanumeric);
    let drawn: Vec<String> = actual.iter().filter(is_signs).cloned().collect();
    let is_a_drawing = expected.len() > 1 && expected.iter().all(|line| is_signs(&line));
    is_a_drawing && drawn.len() == expected.len() && columns(expected) != columns(&drawn)
}

/// For each line, the column of each sign, counted among the columns that hold one.
fn columns(lines: &[String]) -> Vec<Vec<usize>> {
    let places = |line: &String| {
        line.chars().enumerate().filter(|(_, sign)| !sign.is_whitespace()).map(|(at, _)| at).collect::<Vec<_>>()
    };
    let mut used: Vec<usize> = lines.iter().flat_map(places).collect();
    used.sort_unstable();
    used.dedup();
    lines.iter().map(|line| places(line).iter().map(|at| used.partition_point(|it| it < at)).collect()).collect()
}

#[cfg(test)]
mod tests {
    use super::super::tokens::lines;
    use super::*;

    #[test]
    fn a_figure_keeps_its_shape_but_not_its_margin() {
        for (actual, wanted) in
            [("Voici :\n    *\n   ***\n", false), ("  *\n* * *\n", false), ("*\n***\n", true), ("  *\n***\n", true)]
        {
            assert_eq!(is_misdrawn(&lines(" *\n***\n"), &lines(actual)), wanted, "{actual}");
        }
        assert!(!is_misdrawn(&lines(" 9\n10\n"), &lines("9\n10\n")));
    }
}
