use crate::*;

fn stranger(number: u64) -> Hello {
    Hello { secret: None, ..hello(&number.to_string(), None) }
}

#[test]
fn one_address_cannot_fill_the_server_and_its_unused_rooms_go_soon() {
    let mut server = Server::new(LIMITS);
    let made = Vec::from_iter((0..150).map(|number| server.enter(stranger(number))));
    assert_eq!((made[99].is_ok(), &made[100]), (true, &Err("address-rooms".to_owned())));
    for (client, number) in made.into_iter().flatten().zip(1_000..) {
        // Taking both seats does not make it a game.
        let code = server.state(client).you.map(|you| you.code);
        let second = server.enter(Hello { code, ..stranger(number) }).unwrap();
        server.leave(client);
        server.leave(second);
    }
    server.address = [192, 0, 2, 2].into();
    assert!(server.enter(stranger(500)).is_ok());
    server.wait(30 * 60 + 1);
    assert_eq!(server.club.census().rooms, 1);
}

#[test]
fn making_and_aborting_rooms_is_paced_and_crowds_nobody_out() {
    let mut server = Server::new(Limits { rooms: 4, rooms_per_address: 2 });
    for number in 0..10 {
        let client = server.enter(stranger(number)).unwrap();
        server.order(client, Command::Abort).unwrap();
        server.leave(client);
    }
    assert_eq!(server.enter(stranger(10)), Err("address-busy".to_owned()));
    server.wait(6 * 60);
    assert!(server.enter(stranger(10)).is_ok());
}

#[test]
fn an_identity_has_limits_whatever_its_address() {
    let mut server = Server::new(LIMITS);
    let make = |server: &mut Server, number: u8| {
        server.address = [192, 0, 2, number].into();
        server.enter(Hello { token: format!("{number:032}"), ..hello("Ada", None) })
    };
    let clients = Vec::from_iter((0..10).map(|number| make(&mut server, number).unwrap()));
    assert_eq!(make(&mut server, 10), Err("player-connections".to_owned()));
    clients.into_iter().for_each(|client| server.leave(client));
    for number in 10..30 {
        let client = make(&mut server, number).unwrap();
        server.leave(client);
    }
    assert_eq!(make(&mut server, 30), Err("player-rooms".to_owned()));
}

#[test]
fn a_household_with_ipv6_is_one_address() {
    let network = |address: &str| wuzi_club::network(address.parse().unwrap());
    assert_eq!(network("2001:db8::1"), network("2001:db8::ffff:2"));
    assert_ne!(network("2001:db8::1"), network("2001:db8:0:1::1"));
    assert_eq!(network("::ffff:192.0.2.1"), network("192.0.2.1"));
}
