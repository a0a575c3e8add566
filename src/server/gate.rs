//! Limits on connections, logins and new accounts, in all and for each address.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::{Arc, Mutex};

use super::lock::lock;
use super::rate_limit::RateLimit;

/// For each connection that an address may have at once: logins a minute, and accounts an hour.
const LOGINS: f64 = 6.0;
const ACCOUNTS: f64 = 2.0;
/// Connections past the limits that are let in to be told why: in all, and from one address.
const MOST_REFUSED: u32 = 64;
const MOST_REFUSED_PER_ADDRESS: usize = 4;
const TOO_MANY_LOGINS: &str = "There have been too many logins from your address. Wait a minute.";

#[derive(Clone)]
pub struct Gate {
    most: u32,
    most_per_address: u32,
    state: Arc<Mutex<State>>,
}

struct State {
    open: u32,
    /// The address of each connection that is being told why it cannot stay.
    refused: Vec<IpAddr>,
    log: RateLimit,
    /// Refusals since the last that was logged.
    unlogged: u64,
    addresses: HashMap<IpAddr, Address>,
}

struct Address {
    open: u32,
    logins: RateLimit,
    accounts: RateLimit,
    /// New guests have a limit apart from new accounts, since anyone at all can be a guest.
    guests: RateLimit,
}

/// One open connection.
pub struct Pass {
    gate: Gate,
    address: IpAddr,
    is_refused: bool,
}

/// The address that limits are counted by. For IPv6 it is the /64, which one customer has whole.
fn household(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(full) => Ipv6Addr::from_bits(full.to_bits() >> 64 << 64).into(),
        plain @ IpAddr::V4(_) => plain,
    }
}

impl Gate {
    pub fn new(most: u32, most_per_address: u32) -> Self {
        Self {
            most,
            most_per_address,
            state: Arc::new(Mutex::new(State {
                open: 0,
                refused: Vec::new(),
                log: RateLimit::new(1.0, 10.0),
                unlogged: 0,
                addresses: HashMap::new(),
            })),
        }
    }

    pub fn enter(&self, address: IpAddr) -> Result<Pass, &'static str> {
        let mut state = lock(&self.state);
        let address = household(address);
        let scale = f64::from(self.most_per_address);
        if state.open >= self.most {
            return Err("The server is full. Try again later.");
        }
        let fresh = || Address {
            open: 0,
            logins: RateLimit::new(LOGINS * scale / 60.0, LOGINS * scale),
            accounts: RateLimit::new(ACCOUNTS * scale / 3600.0, ACCOUNTS * scale),
            guests: RateLimit::new(ACCOUNTS * scale / 3600.0, ACCOUNTS * scale),
        };
        let own = state.addresses.entry(address).or_insert_with(fresh);
        if own.open >= self.most_per_address {
            return Err("There are too many connections from your address.");
        } else if !own.logins.take() {
            return Err(TOO_MANY_LOGINS);
        }
        own.open += 1;
        state.open += 1;
        Ok(Pass {
            gate: self.clone(),
            address,
            is_refused: false,
        })
    }

    /// A place for a connection that [`Self::enter`] turned away, if there is one.
    pub fn enter_to_be_refused(&self, address: IpAddr) -> Option<Pass> {
        let (mut state, address) = (lock(&self.state), household(address));
        let own = state
            .refused
            .iter()
            .filter(|&&other| other == address)
            .count();
        (state.refused.len() < MOST_REFUSED as usize && own < MOST_REFUSED_PER_ADDRESS).then(|| {
            state.refused.push(address);
            Pass {
                gate: self.clone(),
                address,
                is_refused: true,
            }
        })
    }

    /// A flood must not fill the log. If this refusal may be logged, says how many before it were not.
    pub fn may_log_refusal(&self) -> Option<u64> {
        let mut state = lock(&self.state);
        if state.log.take() {
            return Some(std::mem::take(&mut state.unlogged));
        }
        state.unlogged += 1;
        None
    }

    /// For another session on a connection that is open.
    pub fn log_in_again(&self, address: IpAddr) -> Result<(), &'static str> {
        self.take(address, |own| &mut own.logins)
            .then_some(())
            .ok_or(TOO_MANY_LOGINS)
    }

    pub fn may_create_account(&self, address: IpAddr, is_guest: bool) -> bool {
        self.take(address, |own| {
            if is_guest {
                &mut own.guests
            } else {
                &mut own.accounts
            }
        })
    }

    fn take(&self, address: IpAddr, limit: impl FnOnce(&mut Address) -> &mut RateLimit) -> bool {
        let mut state = lock(&self.state);
        state
            .addresses
            .get_mut(&household(address))
            .is_some_and(|own| limit(own).take())
    }

    pub fn count(&self) -> u32 {
        lock(&self.state).open
    }

    /// Drops the addresses of which there is nothing to remember.
    pub fn forget_the_quiet(&self) {
        lock(&self.state).addresses.retain(|_, own| {
            own.open > 0
                || !own.logins.is_full()
                || !own.accounts.is_full()
                || !own.guests.is_full()
        });
    }
}

impl Drop for Pass {
    fn drop(&mut self) {
        let mut state = lock(&self.gate.state);
        if self.is_refused {
            if let Some(index) = state
                .refused
                .iter()
                .position(|&other| other == self.address)
            {
                state.refused.swap_remove(index);
            }
            return;
        }
        state.open -= 1;
        state
            .addresses
            .entry(self.address)
            .and_modify(|own| own.open -= 1);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn enter(gate: &Gate, address: &str) -> Result<Pass, &'static str> {
        gate.enter(address.parse().unwrap())
    }

    #[test]
    fn an_address_is_a_whole_64_of_ipv6_and_the_same_in_either_form_of_ipv4() {
        let gate = Gate::new(4, 1);
        let passes = [
            "2001:db8::1",
            "2001:db8::ffff:2",
            "2001:db8:0:1::1",
            "192.0.2.1",
            "::ffff:192.0.2.1",
            "192.0.2.2",
            "192.0.2.3",
        ]
        .map(|address| enter(&gate, address));
        assert_eq!(
            passes.each_ref().map(Result::is_ok),
            [true, false, true, true, false, true, false]
        );
        drop(passes);
        assert_eq!(gate.count(), 0);
    }

    #[test]
    fn logins_and_new_accounts_are_limited_after_their_connections_have_closed() {
        let gate = Gate::new(9, 1);
        assert_eq!(
            (0..9).filter(|_| enter(&gate, "192.0.2.1").is_ok()).count(),
            6
        );
        gate.forget_the_quiet();
        for is_guest in [true, false] {
            let may_create =
                |_: &i32| gate.may_create_account("192.0.2.1".parse().unwrap(), is_guest);
            assert_eq!((0..9).filter(may_create).count(), 2);
        }
    }
}
