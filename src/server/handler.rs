//! Answers the ssh protocol. A client can open sessions, each for the game or for one of its
//! commands; whatever is not handled here, russh refuses.

use std::sync::Arc;
use std::time::Duration;

use russh::keys::{HashAlg, PrivateKey, PublicKey};
use russh::server::{
    Auth, ChannelOpenHandle, Config, Msg, PublicKeyOffer, Response, Session, VerifiedPublicKey,
};
use russh::{Channel, ChannelId, ChannelWriteHalf, MethodKind, Pty, SshId, kex};
use tokio::sync::mpsc;

use super::inbox::Inbox;
use super::server_dir;
use super::shared::Shared;
use crate::app::SMALLEST;
use crate::engine::grid::Size;
use crate::host::calendar;
use crate::settings::Terminal;
use crate::store::{Admission, Claim};

/// A larger terminal is used only so far.
const LARGEST: Size = Size::new(200, 60);
const LONGEST_NAME: usize = 20;
/// The variables that say what a terminal can do, and the longest value that is kept.
const VARIABLES: [&str; 7] = [
    "TERM",
    "TERM_PROGRAM",
    "COLORTERM",
    "NO_COLOR",
    "LANG",
    "LC_ALL",
    "LC_CTYPE",
];
const LONGEST_VALUE: usize = 64;

/// Sessions that one connection may have open at once, as in OpenSSH.
const MOST_SESSIONS: usize = 10;
const KEEPALIVE_SECONDS: u64 = 30;

pub fn config(host_keys: Vec<PrivateKey>, login_time: Duration) -> Config {
    let mut config = Config::default();
    // Some clients, and any in FIPS mode, have only the NIST curves.
    let nist = [
        kex::ECDH_SHA2_NISTP256,
        kex::ECDH_SHA2_NISTP384,
        kex::ECDH_SHA2_NISTP521,
    ];
    config.preferred.kex.to_mut().extend(nist);
    config.server_id = SshId::Standard("SSH-2.0-Wickdeep".into());
    config.methods = [
        MethodKind::PublicKey,
        MethodKind::KeyboardInteractive,
        MethodKind::Password,
    ][..]
        .into();
    // There is no password to guess, and a client may have many keys to get through.
    config.auth_rejection_time = Duration::from_millis(10);
    config.auth_rejection_time_initial = Some(Duration::ZERO);
    config.max_auth_attempts = 40;
    config.keys = host_keys;
    config.window_size = 64 << 10;
    config.max_channels = MOST_SESSIONS;
    config.channel_buffer_size = 4;
    config.event_buffer_size = 2;
    // Output would reset russh's own timer, so a session counts idleness itself.
    config.inactivity_timeout = None;
    config.keepalive_interval = Some(Duration::from_secs(KEEPALIVE_SECONDS));
    // A client is silent while its user reads the host key's fingerprint.
    config.keepalive_max = (login_time.as_secs().div_ceil(KEEPALIVE_SECONDS) as usize).max(3);
    config
}

/// A session that is ready to start.
pub struct Opening {
    /// Who it is, or why they cannot come in.
    pub claim: Result<Claim, String>,
    /// What to run in place of the game.
    pub command: Option<String>,
    pub screen: Option<(Terminal, Size)>,
    pub channel: ChannelWriteHalf<Msg>,
    pub inbox: Arc<Inbox>,
}

pub struct Handler {
    shared: Arc<Shared>,
    openings: mpsc::UnboundedSender<Opening>,
    claim: Option<Result<Claim, String>>,
    /// Whether a key was turned down because the name is someone else's.
    met_owner: bool,
    sessions: Vec<OpenChannel>,
}

struct OpenChannel {
    id: ChannelId,
    /// Until it is started.
    channel: Option<ChannelWriteHalf<Msg>>,
    inbox: Arc<Inbox>,
    size: Option<Size>,
    /// Whether the client's pseudo-terminal is in UTF-8 mode.
    is_utf8: bool,
    variables: [Option<String>; VARIABLES.len()],
}

impl Drop for OpenChannel {
    fn drop(&mut self) {
        self.inbox.close();
    }
}

impl OpenChannel {
    fn set(&mut self, name: &str, value: &str) -> bool {
        let index = VARIABLES
            .iter()
            .position(|known| *known == name)
            .filter(|_| value.len() <= LONGEST_VALUE);
        index
            .inspect(|&index| self.variables[index] = Some(value.into()))
            .is_some()
    }
}

/// A user is `NAME`, `NAME+CODE`, `guest` or `guest+CODE`. With no key, anyone is a guest.
fn claim(user: &str, key: Option<&PublicKey>) -> Result<Claim, String> {
    let (name, code) = user
        .split_once('+')
        .map_or((user, None), |(name, code)| (name, Some(code.to_string())));
    let is_plain = name.starts_with(|first: char| first.is_ascii_alphanumeric())
        && name
            .chars()
            .all(|letter| letter.is_ascii_alphanumeric() || "_-.".contains(letter));
    match key.filter(|_| !name.eq_ignore_ascii_case("guest")) {
        None => Ok(Claim::Guest {
            is_returning: code.is_some(),
            code: code.unwrap_or_else(server_dir::new_code),
        }),
        Some(_)
            if !is_plain
                || name.len() > LONGEST_NAME
                || name.to_lowercase().starts_with("guest-") =>
        {
            Err(format!(
                "A name has up to {LONGEST_NAME} letters, digits, dots, dashes and underscores, starts with a letter or digit, and does not start with guest-."
            ))
        }
        Some(key) => Ok(Claim::Key {
            name: name.into(),
            fingerprint: key.fingerprint(HashAlg::Sha256).to_string(),
            code,
        }),
    }
}

/// Clients send anything here, and 0x0 if they do not know.
fn size(columns: u32, rows: u32) -> Size {
    if columns == 0 && rows == 0 {
        SMALLEST
    } else {
        Size::new(
            columns.min(LARGEST.width as u32) as i32,
            rows.min(LARGEST.height as u32) as i32,
        )
    }
}

impl Handler {
    pub fn new(shared: Arc<Shared>, openings: mpsc::UnboundedSender<Opening>) -> Self {
        Self {
            shared,
            openings,
            claim: None,
            met_owner: false,
            sessions: Vec::new(),
        }
    }

    /// Turns down a key that is not the owner's, so that the client tries its next. This only
    /// steers the client: a claim is judged again before anything is done with it.
    async fn consider(&mut self, user: &str, key: &PublicKey) -> Auth {
        let Ok(claim) = claim(user, Some(key)) else {
            return Auth::Accept;
        };
        if !matches!(
            self.shared
                .writer
                .ask(move |store| store.judge(&claim, calendar::now()))
                .await,
            Ok(Admission::Taken)
        ) {
            return Auth::Accept;
        }
        self.met_owner = true;
        Auth::Reject {
            proceed_with_methods: Some(self.shared.ssh.methods.clone()),
            partial_success: false,
        }
    }

    /// Lets in a client that has no key that will do: to play as a guest, or to be told why not.
    fn without_key(&mut self, user: &str) -> Auth {
        self.claim = Some(if self.met_owner {
            Err(super::admission::TAKEN.into())
        } else {
            claim(user, None)
        });
        Auth::Accept
    }

    fn own(&mut self, id: ChannelId) -> Option<&mut OpenChannel> {
        self.sessions.iter_mut().find(|open| open.id == id)
    }

    fn start(&mut self, id: ChannelId, command: Option<String>) -> Option<()> {
        let claim = self.claim.clone()?;
        let open = self.own(id)?;
        let terminal = Terminal::detect(|name| {
            let sent = open.variables[VARIABLES.iter().position(|known| *known == name)?].clone();
            // It is the last place that a locale is looked for.
            sent.or_else(|| (name == "LANG" && open.is_utf8).then(|| "C.UTF-8".into()))
        });
        let opening = Opening {
            claim,
            command,
            screen: open.size.map(|size| (terminal, size)),
            channel: open.channel.take()?,
            inbox: open.inbox.clone(),
        };
        self.openings.send(opening).ok()
    }
}

type Handled<T = ()> = Result<T, russh::Error>;

fn reply(session: &mut Session, id: ChannelId, is_granted: bool) -> Handled {
    if is_granted {
        session.channel_success(id)
    } else {
        session.channel_failure(id)
    }
}

impl russh::server::Handler for Handler {
    type Error = russh::Error;

    async fn auth_publickey_offered(
        &mut self,
        user: &str,
        offer: PublicKeyOffer<'_>,
    ) -> Handled<Auth> {
        Ok(self.consider(user, offer.public_key).await)
    }

    /// Only here has the client proved that it holds the key.
    async fn auth_publickey(&mut self, user: &str, key: VerifiedPublicKey<'_>) -> Handled<Auth> {
        let auth = self.consider(user, key.public_key).await;
        self.claim = matches!(auth, Auth::Accept).then(|| claim(user, Some(key.public_key)));
        Ok(auth)
    }

    async fn auth_keyboard_interactive<'a>(
        &'a mut self,
        user: &str,
        _: &str,
        _: Option<Response<'a>>,
    ) -> Handled<Auth> {
        Ok(self.without_key(user))
    }

    /// For clients that have no other way. The password is not looked at.
    async fn auth_password(&mut self, user: &str, _: &str) -> Handled<Auth> {
        Ok(self.without_key(user))
    }

    async fn channel_open_session(
        &mut self,
        channel: Channel<Msg>,
        reply: ChannelOpenHandle,
        _: &mut Session,
    ) -> Handled {
        // russh does not report the close of a channel that the server closed first.
        self.sessions.retain(|open| !open.inbox.is_finished());
        if self.sessions.len() < MOST_SESSIONS {
            // Input arrives through `data`, so the half that would queue it is dropped.
            let (id, channel) = (channel.id(), Some(channel.split().1));
            self.sessions.push(OpenChannel {
                id,
                channel,
                inbox: Arc::default(),
                size: None,
                is_utf8: false,
                variables: Default::default(),
            });
            reply.accept().await;
        }
        Ok(())
    }

    async fn pty_request(
        &mut self,
        id: ChannelId,
        term: &str,
        columns: u32,
        rows: u32,
        _: u32,
        _: u32,
        modes: &[(Pty, u32)],
        session: &mut Session,
    ) -> Handled {
        let Some(open) = self.own(id) else {
            return reply(session, id, false);
        };
        open.set("TERM", term);
        open.size = Some(size(columns, rows));
        open.is_utf8 = modes.contains(&(Pty::IUTF8, 1));
        reply(session, id, true)
    }

    async fn env_request(
        &mut self,
        id: ChannelId,
        name: &str,
        value: &str,
        session: &mut Session,
    ) -> Handled {
        reply(
            session,
            id,
            self.own(id).is_some_and(|open| open.set(name, value)),
        )
    }

    async fn shell_request(&mut self, id: ChannelId, session: &mut Session) -> Handled {
        reply(session, id, self.start(id, None).is_some())
    }

    async fn exec_request(
        &mut self,
        id: ChannelId,
        command: &[u8],
        session: &mut Session,
    ) -> Handled {
        reply(
            session,
            id,
            self.start(id, Some(String::from_utf8_lossy(command).into()))
                .is_some(),
        )
    }

    async fn subsystem_request(
        &mut self,
        id: ChannelId,
        _: &str,
        session: &mut Session,
    ) -> Handled {
        reply(session, id, false)
    }

    async fn x11_request(
        &mut self,
        id: ChannelId,
        _: bool,
        _: &str,
        _: &str,
        _: u32,
        session: &mut Session,
    ) -> Handled {
        reply(session, id, false)
    }

    async fn window_change_request(
        &mut self,
        id: ChannelId,
        columns: u32,
        rows: u32,
        _: u32,
        _: u32,
        _: &mut Session,
    ) -> Handled {
        self.own(id)
            .inspect(|open| open.inbox.post_size(size(columns, rows)));
        Ok(())
    }

    async fn data(&mut self, id: ChannelId, bytes: &[u8], _: &mut Session) -> Handled {
        self.own(id).inspect(|open| open.inbox.post_keys(bytes));
        Ok(())
    }

    async fn channel_eof(&mut self, id: ChannelId, _: &mut Session) -> Handled {
        self.own(id).inspect(|open| open.inbox.end_input());
        Ok(())
    }

    async fn channel_close(&mut self, id: ChannelId, _: &mut Session) -> Handled {
        self.sessions.retain(|open| open.id != id);
        Ok(())
    }
}
