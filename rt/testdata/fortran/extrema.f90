! Reductions of long array expressions, with ties, NaNs and no elements.
program extrema
  use ieee_arithmetic
  implicit none
  real(8) :: a(3000), nan
  integer :: i, first
  nan = ieee_value(nan, ieee_quiet_nan)
  do first = 1, 3001, 600
    a = [(mod(i * 37, 1009) - 500.5d0, i = 1, 3000)]
    a(:first - 1) = nan
    a(2500:2600) = nan
    call reduce(a, 3000)
  end do
  a(2999) = ieee_value(nan, ieee_negative_inf)
  call reduce(a, 3000)
  call reduce(a, 0)
contains
  subroutine reduce(x, n)
    integer :: n
    real(8) :: x(n)
    print *, maxval(abs(x)), minval(x + 1), maxloc(abs(x), 1), minloc(-x, 1), maxloc(x, 1), minloc(x)
    print *, maxval(reshape(real(x), [n / 30, 30]) * 2), any(x > 507), any(x > 509), all(x /= 0), all(x < 600)
  end subroutine
end program
