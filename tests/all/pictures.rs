//! `wickdeep render`, and the PNG renderer.

use std::io::Cursor;

use image::codecs::jpeg::JpegEncoder;
use image::{DynamicImage, ImageBuffer, ImageEncoder, ImageFormat, Rgb, RgbImage, Rgba};

use crate::Sandbox;

/// 64x32: white on the left, black on the right.
fn halves() -> RgbImage {
    RgbImage::from_fn(64, 32, |x, _| Rgb([if x < 32 { 255 } else { 0 }; 3]))
}

fn file(image: impl Into<DynamicImage>, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    image.into().write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

fn render(bytes: &[u8], more: &[&str]) -> String {
    let sandbox = Sandbox::new();
    sandbox.write("picture", bytes);
    sandbox.out(
        &[
            &[
                "render", "picture", "--glyphs", "half", "--colors", "none", "--size", "8x4",
            ],
            more,
        ]
        .concat(),
    )
}

#[test]
fn every_format_and_depth_gives_the_same_picture_with_its_shape_kept() {
    let deep = ImageBuffer::from_fn(64, 32, |x, _| Rgb([if x < 32 { u16::MAX } else { 0 }; 3]));
    let transparent = ImageBuffer::from_fn(64, 32, |x, _| {
        Rgba([255, 255, 255, if x < 32 { 255u8 } else { 0 }])
    });
    let files = [
        file(halves(), ImageFormat::Png),
        file(halves(), ImageFormat::Jpeg),
        file(halves(), ImageFormat::Gif),
        file(deep, ImageFormat::Png),
        file(transparent, ImageFormat::Png),
    ];
    for bytes in &files {
        assert_eq!(render(bytes, &[]), "████    \n".repeat(2));
    }
    assert_eq!(render(&files[0], &["--stretch"]), "████    \n".repeat(4));
}

/// The start of a PNG with four channels of 16 bits.
fn start_of_a_png(width: u32, height: u32) -> Vec<u8> {
    let mut png = file(
        ImageBuffer::from_pixel(1, 1, Rgba([0u16; 4])),
        ImageFormat::Png,
    );
    png[16..24].copy_from_slice(&[width.to_be_bytes(), height.to_be_bytes()].concat());
    let step = |crc: u32, _| (crc >> 1) ^ (0xedb8_8320 * (crc & 1));
    let crc = !png[12..29]
        .iter()
        .fold(!0, |crc, &byte| (0..8).fold(crc ^ u32::from(byte), step));
    png[29..33].copy_from_slice(&crc.to_be_bytes());
    png
}

#[test]
fn black_on_transparent_is_drawn_against_white() {
    let ink = ImageBuffer::from_fn(64, 32, |x, _| {
        Rgba([0, 0, 0, if x < 32 { 0u8 } else { 255 }])
    });
    assert_eq!(
        render(&file(ink, ImageFormat::Png), &[]),
        "████    \n".repeat(2)
    );
}

#[test]
fn a_picture_is_read_from_a_pipe() {
    for name in ["-", "/dev/stdin"] {
        let (reader, mut writer) = std::io::pipe().unwrap();
        std::io::Write::write_all(&mut writer, &file(halves(), ImageFormat::Jpeg)).unwrap();
        drop(writer);
        let args = [
            "render", name, "--glyphs", "half", "--colors", "none", "--size", "8x4",
        ];
        let output = Sandbox::new()
            .command(&args)
            .stdin(reader)
            .output()
            .unwrap();
        assert_eq!(
            String::from_utf8(output.stdout).unwrap(),
            "████    \n".repeat(2)
        );
    }
}

#[test]
fn a_photograph_is_turned_upright() {
    // Orientation 6: turn a quarter clockwise.
    let (exif, mut bytes) = (
        b"II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0\x06\0\0\0\0\0\0\0",
        Vec::new(),
    );
    let mut encoder = JpegEncoder::new(&mut bytes);
    encoder.set_exif_metadata(exif.to_vec()).unwrap();
    encoder
        .write_image(&halves(), 64, 32, image::ExtendedColorType::Rgb8)
        .unwrap();
    assert_eq!(render(&bytes, &[]), "████\n████\n    \n    \n");
}

#[test]
fn a_damaged_or_oversized_picture_is_refused_and_the_next_is_drawn() {
    let (sandbox, png, mut gif) = (
        Sandbox::new(),
        file(halves(), ImageFormat::Png),
        file(halves(), ImageFormat::Gif),
    );
    gif[6..10].copy_from_slice(&[0xff; 4]);
    let jpeg = file(halves(), ImageFormat::Jpeg);
    let wide = file(image::GrayImage::new(70_000, 1), ImageFormat::Png);
    let cases = [
        ("wide.png", &wide[..], "70000x1"),
        ("deep.png", &start_of_a_png(10_000, 10_000), "762 MiB"),
        ("cut.png", &png[..png.len() / 2], "damaged"),
        ("cut.jpg", &jpeg[..jpeg.len() - 40], "damaged"),
        ("huge.gif", &gif, "65535x65535"),
        ("text.png", b"hello", "not a PNG"),
    ];
    sandbox.write("good.png", &png);
    for (name, bytes, expected) in cases {
        sandbox.write(name, bytes);
        let ran = sandbox.run(&["render", name, "good.png", "--size", "8x4"]);
        assert!(
            ran.status == 1 && ran.errors.contains(name) && ran.errors.contains(expected),
            "{name}: {}",
            ran.errors
        );
        assert_eq!(ran.out.lines().count(), 2);
    }
}

#[test]
fn the_png_renderer_draws_the_same_stage_as_the_cell_backend() {
    let sandbox = Sandbox::new();
    sandbox.write("s", "seed 1\nkeys ooi\nprint png out.png\nprint ansi");
    let mut terminal = crate::emulator(25, 80);
    terminal.process(sandbox.out(&["run", "s"]).replace('\n', "\r\n").as_bytes());
    let image = image::open(sandbox.path("out.png")).unwrap().into_rgb8();
    assert_eq!(image.dimensions(), (80 * 12, 24 * 24));
    for (x, y) in (0..80u32).flat_map(|x| (0..24u32).map(move |y| (x, y))) {
        let cell = terminal.screen().cell(y as u16, x as u16).unwrap();
        let vt100::Color::Rgb(r, g, b) = cell.bgcolor() else {
            panic!("no colour at {x}, {y}")
        };
        let unlike = |dx: u32, dy: u32| {
            image[(x * 12 + dx, y * 24 + dy)]
                .0
                .iter()
                .zip([r, g, b])
                .any(|(ours, theirs)| ours.abs_diff(theirs) > 12)
        };
        let inked = (0..12)
            .flat_map(|dx| (0..24).map(move |dy| (dx, dy)))
            .filter(|&(dx, dy)| unlike(dx, dy))
            .count();
        assert!(
            inked < 200 && (inked > 0) == (cell.contents() != " "),
            "{inked} pixels differ at {x}, {y}"
        );
    }
}
