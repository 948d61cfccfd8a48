;; A cart that shows its input. X also saves the input and beeps; Z traps.
(module
  (import "env" "memory" (memory 1 1))
  (import "env" "diskr" (func $diskr (param i32 i32) (result i32)))
  (import "env" "diskw" (func $diskw (param i32 i32) (result i32)))
  (import "env" "tone" (func $tone (param i32 i32 i32 i32)))
  (import "env" "rect" (func $rect (param i32 i32 i32 i32)))
  (func (export "update") (local $pad i32)
    (local.set $pad (i32.load8_u (i32.const 0x16)))
    (call $rect (i32.const 0) (i32.const 0) (i32.const 9) (i32.const 9))
    ;; Row 0 shows the gamepad, and row 1 the disk.
    (i32.store8 (i32.const 0xa0) (local.get $pad))
    (drop (call $diskr (i32.const 0xc8) (i32.const 40)))
    (if (i32.and (local.get $pad) (i32.const 2)) (then unreachable))
    ;; The tone's volume is what diskw returned for the mouse's five bytes.
    (if (i32.and (local.get $pad) (i32.const 1))
      (then (call $tone (i32.const 440) (i32.const 5) (call $diskw (i32.const 0x1a) (i32.const 5)) (i32.const 0))))))
