//! The page's questions about a user's text, beyond what dungeons it holds.

use crate::parse::{Reader, decode};

/// A file's text, whatever its encoding, or `None` if it is not text.
pub(crate) fn text_of(file: &[u8]) -> Option<String> {
    const SAMPLE: usize = 8192;
    let text = decode(file);
    let sample = &text.as_bytes()[..text.len().min(SAMPLE)];
    // Text has a few control characters of its own: white space, DOS's end of file and a terminal's colours.
    let odd = sample.iter().filter(|&&byte| byte < b' ' && !b"\t\n\x0b\x0c\r\x1a\x1b".contains(&byte)).count();
    (odd <= 1 + sample.len() / 100).then(|| text.trim_start_matches('\u{feff}').into())
}

/// The text without any `0 0 0` that keeps later rows from being read.
pub(crate) fn read_on(text: &str) -> String {
    let (mut reader, mut kept, mut from) = (Reader::new(text.as_bytes()), String::new(), 0);
    loop {
        reader.by_ref().for_each(drop);
        let Some(terminator) = reader.resume() else { return kept + &text[from..] };
        let is_alone = text[..terminator.start].ends_with('\n') && text[terminator.end..].starts_with('\n');
        kept += &text[from..terminator.start];
        from = terminator.end + usize::from(is_alone);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_that_is_not_text_is_refused() {
        assert_eq!(text_of(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x01"), None);
        assert_eq!(text_of(&[0; 64]), None);
        assert_eq!(text_of(b"PK\x03\x04\x14\0\x06\0\x08\0"), None);
        assert_eq!(text_of(b"\xff\xfeS\0E\0").as_deref(), Some("SE"));
        assert_eq!(text_of(b"\xca\xe4\r\nSE\x1a\0").as_deref(), Some("\u{fffd}\u{fffd}\r\nSE\x1a\0"));
    }

    #[test]
    fn reading_on_removes_every_terminator_but_the_last() {
        assert_eq!(
            read_on("1 1 2\nSE\n\n0 0 0\n0 0 0\n1 1 2\nES\n0 0 0\n1 1 3\nS.E\n0 0 0\n"),
            "1 1 2\nSE\n\n1 1 2\nES\n1 1 3\nS.E\n0 0 0\n"
        );
        assert_eq!(read_on("1 1 2 SE 0 0 0 1 1 2 ES 0 0 0"), "1 1 2 SE  1 1 2 ES 0 0 0");
    }

    #[test]
    fn each_cell_is_located_at_its_character() {
        for text in ["2 1 3\r\nS.#\r\n\r\n#.E\r\n", "好\n> 2 1 3\n> S . #\n>\n> # . E", "2 1 3 S.\\# \\#.E"] {
            let mut reader = Reader::new(text.as_bytes());
            let cols = reader.next().unwrap().unwrap().size.cols;
            let numbers: Vec<u32> = reader.locations(cols).numbers().collect();
            let offsets = numbers
                .as_chunks()
                .0
                .iter()
                .flat_map(|&[_, offset, stride, count]| (0..count).map(move |nth| offset + nth * stride));
            assert_eq!(offsets.map(|at| char::from(text.as_bytes()[at as usize])).collect::<String>(), "S.##.E");
        }
    }
}
