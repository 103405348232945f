! Array syntax, allocatables, pointers, and the intrinsics on arrays.
program arrays
  implicit none
  integer, allocatable :: v(:), w(:), m(:, :)
  integer, target :: t(12)
  integer, pointer :: p(:), q(:, :)
  real :: x(2, 3), y(3, 2)
  complex :: z(3)
  character(3) :: names(3) = ['bob', 'al ', 'cy ']
  integer :: i, j, dim, status
  logical :: back

  t = [(mod(7 * i, 10), i = 1, 12)]
  v = t(2:8:2)
  v = [v, -v(1:2)]
  v(2:) = v(:size(v) - 1)
  v = v(size(v):2:-1) + 1
  allocate(w(-1:3), source=v)
  w = w * v
  print *, v, w, lbound(w)
  w = v(1:2) * 2
  print *, w, lbound(w)
  call move_alloc(w, v)
  allocate(v(2), stat=status)
  print *, allocated(w), v, status
  deallocate(w, stat=status)
  print *, status

  p => t(1:12:3)
  q(0:2, 1:4) => t
  p = p + q(1, :)
  print *, t, associated(p, t(1:12:3)), associated(p, t), lbound(q)
  call double_each(t(1:12:4), 3)
  m = reshape(t, [3, 4], order=[2, 1])
  where (m > 5)
    m = m - maxval(m)
  elsewhere (m < 2)
    m = cshift(m, 1, 2)
  end where
  forall (i = 1:3, j = 1:3, i /= j) m(i, j) = m(j, i)
  do concurrent (i = 1:3)
    m(i, 4) = sum(m(i, 1:3))
  end do
  t(v(1:2) / 4 + 6) = t(1:2)
  print *, m, t

  do dim = 1, 2
    back = dim == 2
    print *, sum(m, dim), product(m, dim, m /= 0), maxval(m, dim, m < -99), minval(m, dim)
    print *, maxloc(m, dim, back=back), minloc(m, back=back), findloc(m, 3, dim), findloc(m, 3, back=back)
    print *, count(m > 0, dim), any(m > 4, dim), all(m > -4, dim), parity(m > 0, dim), iany(m, dim), iall(m), iparity(m)
    print *, cshift(m, -1, dim), eoshift(m, 1, 9, dim), shape(spread(v, dim, 3)), spread(v, dim, 2), size(m, dim)
  end do
  print *, pack(m, m > 2), pack(v, v > 0, t(1:4)), unpack(t, m > 2, 0), reshape(v, [2, 3], pad=[0, 1])
  print *, maxval(names), minloc(names), findloc(names, 'cy'), eoshift(names, 1), transfer(names(1) // 'x', 1)
  print *, transfer([1., 2.], [0]), transfer(t(1:2), 0_8), [character(4) :: (names(i)(1:i), i = 1, 3)], [(t(1:i), i = 1, dim)]

  x = reshape([(i / 4., i = 1, 6)], shape(x))
  y = transpose(x)
  z = cmplx(x(1, :), y(:, 2))
  print *, matmul(x, y), matmul(x(1, :), y), matmul(transpose(m(:, 1:2)), y), dot_product(z, z), sum(z), product(z)
  print *, norm2(x), norm2(y, 1), maxloc(x, x < 1), sum(x, dim - 2), matmul(m > 0, t(1:4) > 3), merge(x, -x, x > 1)
  call ranks(m)
contains
  subroutine double_each(a, n)
    integer :: n, a(n)
    a = 2 * a
  end subroutine
  subroutine ranks(a)
    integer :: a(..)
    print *, rank(a), shape(a), size(a), lbound(a), ubound(a), is_contiguous(a)
  end subroutine
end program
