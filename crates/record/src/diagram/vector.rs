//! A drawing as SVG.

use super::drawing::{Drawing, Figure, baseline};
use crate::printable;

/// Text for XML or HTML, with its line ends.
pub(crate) fn escaped(text: &str) -> String {
    let lines = Vec::from_iter(text.lines().map(printable));
    quick_xml::escape::escape(lines.join("\n").replace(['\u{fffe}', '\u{ffff}'], "?")).into_owned()
}

impl Drawing {
    pub fn svg(&self) -> String {
        let [width, height] = self.size;
        let mut svg = format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 {width} {height}\" width=\"{width}\" \
             height=\"{height}\" font-family=\"sans-serif\" text-anchor=\"middle\">\n"
        );
        for (tag, text) in [("title", &self.title), ("desc", &self.comment)] {
            if !text.is_empty() {
                svg += &format!("<{tag}>{}</{tag}>\n", escaped(text));
            }
        }
        for (figure, [red, green, blue]) in &self.figures {
            let fill = format!("fill=\"#{red:02x}{green:02x}{blue:02x}\"");
            svg += &match figure {
                Figure::Box([x, y], [w, h]) => {
                    format!("<rect x=\"{x}\" y=\"{y}\" width=\"{w}\" height=\"{h}\" {fill}/>\n")
                }
                Figure::Disc([x, y], r) => {
                    format!("<circle cx=\"{x}\" cy=\"{y}\" r=\"{r:.1}\" {fill}/>\n")
                }
                Figure::Text([x, y], size, text) => format!(
                    "<text x=\"{x:.1}\" y=\"{:.1}\" font-size=\"{size}\" {fill}>{}</text>\n",
                    baseline(*y, *size),
                    escaped(text)
                ),
            };
        }
        svg + "</svg>\n"
    }
}
