use std::hint::black_box;

fn down(n: u32) -> u32 {
    let frame = black_box([1u32; 50]);
    if n == 0 { 0 } else { down(n - 1) + black_box(&frame)[0] }
}

fn filled(mib: usize) -> Vec<u8> {
    black_box(vec![1; mib << 20])
}

fn main() {
    match std::io::stdin().lines().next().unwrap().unwrap().as_str() {
        "deep" => println!("{}", down(200000)),
        "hold" => println!("{}", filled(230)[9]),
        "churn" => {
            let kept = filled(150);
            println!("{}", (0..1000).map(|_| filled(1)[9]).min().unwrap() * kept[9])
        }
        "hog" => println!("{}", (0..600).map(|_| filled(1)).collect::<Vec<_>>()[9][9]),
        "crash" => panic!("crash"),
        word => println!("你好，{word}"),
    }
}
