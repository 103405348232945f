! Array assignments that are done in place, beside like ones that must not be.
module fields
  implicit none
  type field
    real(8), allocatable :: x(:), y(:)
    real(8) :: fixed(0:3) = 1
    real(8), pointer :: link(:)
  end type
  real(8), allocatable :: shared(:)
contains
  elemental real(8) function square(x)
    real(8), intent(in) :: x
    square = x * x
  end function
  elemental real(8) function peek(x)
    real(8), intent(in) :: x
    peek = x + shared(1) + size(shared)
  end function
  subroutine update(p, q, a, b)
    type(field) :: p, q(2)
    real(8) :: a(-1:), b(4)
    p%x = p%y + 2 * p%x
    p%y = p%x(4:1:-1) - p%fixed
    q(1)%x = p%x * p%y
    q(2)%x = q(1)%x(2:) + 1
    q(1)%x = q(1)%x([4, 1, 2, 3]) + nint(b)
    a = square(b) + mod(a, 3d0)
    a = square(a(2:-1:-1))
    b(2:) = square(b(:3))
    p%x = a
  end subroutine
end module

program assignments
  use fields
  implicit none
  real(8), allocatable :: a(:), b(:), m(:, :), swap(:)
  real(8), target :: t(4) = [1, 2, 3, 4]
  real(8) :: e(4), f(4), g(5)
  logical, allocatable :: mask(:, :)
  complex, allocatable :: z(:)
  type(field) :: p, q(2)
  integer :: i, step
  equivalence (f, g(2))

  e = t
  a = t + 1
  allocate(b(0:3), source=t)
  p%x = a
  p%y = b
  call update(p, q, a, e)
  print *, p%x, lbound(p%x), p%y, lbound(p%y), q(1)%x, q(2)%x, a, e
  b = 2 * b + t
  print *, b, lbound(b)
  a = p%fixed
  b = b(1:)
  print *, lbound(a), lbound(b), b
  a = [(a(4 - i) + i, i = 1, 3)]
  b = [(size(b) + i, i = 1, 6)] * 1d0
  a = cshift(a, 1) + a
  print *, a, b
  b = b(1:0) + 1
  print *, size(b), allocated(b)
  b = sum(a) * a + maxval(a)
  b = b(2)
  print *, b

  shared = t
  shared = peek(t)
  shared = peek(t(1:2))
  p%link => t
  t = square(p%link(4:1:-1))
  g = [1, 2, 3, 4, 5]
  f = square(g(1:4))
  associate (back => e(4:1:-1))
    e = square(back)
  end associate
  e = inner(t)
  print *, shared, t, g, e

  m = spread(t, 1, 2) + 1
  m = square(m) - transpose(reshape(m, [4, 2]))
  mask = m > 20
  z = cmplx(t, 1)
  z = z / (z + 1) * abs(z)
  print *, m, mask, nint(100 * real(z))

  a = [(1d0 * mod(i, 7), i = 1, 600)]
  b = a
  do step = 1, 6
    do i = 2, 599
      b(i) = a(i - 1) - a(i + 1)
    end do
    call move_alloc(a, swap)
    call move_alloc(b, a)
    call move_alloc(swap, b)
  end do
  print *, a(298:302), b(300)
contains
  elemental real(8) function inner(x)
    real(8), intent(in) :: x
    inner = x + e(1)
  end function
end program
