use std::fmt;

const DEFAULT_PORT: u16 = 7555;
const CODE_LENGTH: usize = 32;

/// A server's address, and perhaps a room's code. The code is the URL's fragment, which no client
/// sends in a request, so it stays out of proxies' logs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invitation {
    /// Begins with `ws://` or `wss://`.
    pub address: String,
    pub code: Option<String>,
}

impl Invitation {
    /// Finds the link in what was pasted, words around it and all. `host:port` alone will do too.
    pub fn find(text: &str) -> Option<Self> {
        let mut words = text
            .split(|c: char| !c.is_ascii_graphic() || "<>\"'()".contains(c))
            .filter(|word| !word.is_empty());
        let only_word = words.clone().next().filter(|_| words.clone().count() == 1);
        let link = words
            .find(|word| word.contains("://"))
            .or(only_word)?
            .trim_end_matches(['.', ',', '!']);
        let (address, code) = link.split_once('#').unwrap_or((link, ""));
        let (scheme, rest) = address.split_once("://").unwrap_or(("", address));
        let (host, path) = rest.split_once('/').unwrap_or((rest, ""));
        let has_port = host.rsplit_once(':').is_some_and(|(_, port)| port.parse::<u16>().is_ok());
        let address = match scheme.rsplit(':').next()?.to_ascii_lowercase().as_str() {
            _ if host.is_empty() => return None,
            "" if !has_port => format!("ws://{host}:{DEFAULT_PORT}/{path}"),
            "" | "ws" | "http" => format!("ws://{host}/{path}"),
            "wss" | "https" => format!("wss://{host}/{path}"),
            _ => return None,
        };
        Some(Self { address, code: (!code.is_empty()).then(|| code.to_ascii_lowercase()) })
    }

    /// Whether the text has a link that can be nothing but an invitation.
    pub fn is_in(text: &str) -> bool {
        // A tournament's or an identity's has a word before it.
        let is_code = |code: String| {
            code.bytes().rev().take_while(u8::is_ascii_hexdigit).count() == CODE_LENGTH
        };
        text.contains("ws://")
            || text.contains("wss://")
            || (text.contains("://")
                && Self::find(text).and_then(|found| found.code).is_some_and(is_code))
    }

    /// The scheme, the host and the port, which are the same however a server's path is written.
    pub fn origin(address: &str) -> &str {
        address.match_indices('/').nth(2).map_or(address, |(place, _)| &address[..place])
    }

    /// As `http://` or `https://`, for a server that gives out the browser client.
    pub fn for_browser(&self) -> String {
        self.to_string().replacen("ws", "http", 1)
    }
}

impl fmt::Display for Invitation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.address)?;
        if let Some(code) = &self.code {
            write!(f, "#{code}")?;
        }
        Ok(())
    }
}
