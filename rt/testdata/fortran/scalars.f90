! The intrinsics on numbers and characters, at values that flang cannot fold.
program scalars
  use ieee_arithmetic
  implicit none
  real, volatile :: x = -7.25
  real(8), volatile :: d = 12.5d0
  integer, volatile :: n = -3
  integer(8), volatile :: k = 5
  complex, volatile :: z = (1.5, -0.5)
  complex(8) :: w
  character(10) :: s = '  a bc  '
  character(:), allocatable :: t
  real :: r(3)
  real(8) :: e(2)
  integer :: seed(1), length, status

  print *, mod(x, 2.), modulo(x, 2.), modulo(d, -5d0), modulo(-d, 2.5d0), modulo(n, 5), mod(k, 3_8), sign(2., x), dim(d, 2d0)
  print *, nint(x), ceiling(x), floor(x), aint(x), anint(d), nint(d, 8), int(x)
  print *, exponent(x), fraction(x), spacing(d), rrspacing(x), nearest(x, 1.), scale(d, n), set_exponent(x, n)
  print *, x**n, d**k, n**3, 2**n, k**k, z**2, z**k, selected_int_kind(-n * 3), selected_real_kind(-n * 3, 40)
  w = z
  print '(6f11.6)', w**n, z / (z + 1), sqrt(w), exp(w), log(z), abs(w), w**0.5d0, erfc_scaled(d), gamma(d / 5), hypot(x, 1.)
  print '(6f11.6)', atan2(x, 2.), sinh(d / 9), acos(1 / x), log10(d), erf(1 / x), d**0.3d0, sind(d), cos(z), tanh(w)
  print '(6f11.6)', bessel_j0(d), bessel_j1(x), bessel_jn(-n, d), bessel_y0(d), bessel_y1(d / 25), bessel_yn(2, d)
  print '(6f15.11)', bessel_j0(3 * d), bessel_y1(4 * d), bessel_jn(20, d), bessel_jn(40, 3 * d), bessel_yn(9, d / 2)
  print *, ishft(n, 4), ishftc(n, 2, 8), ibits(n, 1, 3), btest(k, 2), popcnt(n), leadz(k), trailz(n - 1), ieor(n, 6)
  print *, ieee_is_nan(x), ieee_is_finite(d), ieee_copy_sign(d, x), ieee_class(x) == ieee_negative_normal

  t = trim(adjustl(s)) // '|' // adjustr(s) // repeat('-', -n)
  t = t // t(1:2)
  print *, t, len(t), len_trim(s), index(t, 'bc'), index(t, 'bc', back=.true.), index(s, 'q'), scan(s, 'cb'), verify(s, ' a')
  print *, s < 'b', lge(s, '  a'), ichar(s(3:3)), achar(65 - n), max(s, 'B'), s == '  a bc', adjustl([s, s(3:) // 'xy'])
  select case (trim(adjustl(s)))
  case ('a':'az')
    print *, 'early'
  case default
    print *, 'late'
  end select

  call random_number(r)
  call random_number(e)
  print *, r, e
  call random_seed(put=[12345])
  call random_number(r)
  call random_seed(get=seed)
  call random_number(e)
  print *, r, seed, e
  print *, rand(), rand(0), irand(), rand(77), irand(1)
  call get_command_argument(3, s, length, status)
  print *, command_argument_count(), s, length, status
  call get_environment_variable('NO_SUCH_VARIABLE', s, length, status)
  print *, length, status
  call cpu_time(r(1))
  call system_clock(k)
  call date_and_time(s)
  print *, r(1) >= 0, k >= 0, len_trim(s)
end program
