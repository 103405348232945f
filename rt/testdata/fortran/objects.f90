! Derived types: defaults, deep copies, polymorphism, defined assignment and finalization.
module shapes
  implicit none
  type, abstract :: shape
    character(:), allocatable :: name
  contains
    procedure(measure), deferred :: area
  end type
  abstract interface
    real function measure(s)
      import
      class(shape), intent(in) :: s
    end function
  end interface
  type, extends(shape) :: square
    real :: side = 2
  contains
    procedure :: area => square_area
  end type
  type, extends(square) :: tiles
    integer, allocatable :: counts(:)
  contains
    final :: forget
  end type
  type :: holder
    class(shape), allocatable :: item
  end type
  type :: node
    integer :: value = -1
    type(node), allocatable :: next
    type(node), pointer :: link => null()
  end type
  type :: counted
    integer :: copies = 0
  contains
    procedure :: copy
    generic :: assignment(=) => copy
  end type
  type :: wrapper
    type(counted) :: inner
    real, allocatable :: data(:)
  end type
contains
  real function square_area(s)
    class(square), intent(in) :: s
    square_area = s%side**2
  end function
  subroutine forget(t)
    type(tiles), intent(inout) :: t
    print *, 'final ', t%name
  end subroutine
  subroutine copy(to, from)
    class(counted), intent(inout) :: to
    type(counted), intent(in) :: from
    to%copies = from%copies + 1
  end subroutine
  function grown(list, value)
    type(node), intent(in) :: list
    integer, intent(in) :: value
    type(node) :: grown
    grown%value = value
    grown%next = list
  end function
end module

program objects
  use shapes
  implicit none
  type(holder), allocatable :: all(:), others(:)
  class(shape), allocatable :: s
  class(*), allocatable :: anything
  type(node) :: list
  type(wrapper) :: a, b, many(2)
  integer :: i

  allocate(all(2))
  allocate(square :: all(1)%item)
  allocate(tiles :: all(2)%item)
  all(1)%item%name = 'plain'
  all(2)%item%name = 'tiled'
  select type (t => all(2)%item)
  class is (tiles)
    t%counts = [1, 2, 3]
  end select
  others = all
  others(2)%item%name = 'copy'
  print *, (all(i)%item%name, others(i)%item%name, others(i)%item%area(), i = 1, 2)
  print *, same_type_as(all(1)%item, all(2)%item), extends_type_of(all(2)%item, all(1)%item)
  s = square('given', 3.)
  print *, s%name, s%area()
  deallocate(s, others)
  allocate(s, source=all(2)%item)
  call move_alloc(s, all(1)%item)
  deallocate(all)

  anything = 2.5
  call show(anything)
  anything = 'words'
  call show(anything)
  deallocate(anything)
  allocate(anything, source=7)
  call show(anything)

  do i = 1, 3
    list = grown(list, i)
  end do
  print *, list%value, list%next%value, list%next%next%next%value, associated(list%link)

  a%data = [1., 2.]
  b = a
  many = b
  a%data(1) = 9
  print *, b%inner, many(2)%inner, b%data, many(1)%data
contains
  subroutine show(x)
    class(*), intent(in) :: x
    select type (x)
    type is (real)
      print *, 'real', x
    type is (integer)
      print *, 'integer', x
    type is (character(*))
      print *, 'text ', x
    end select
  end subroutine
end program
