!mod$ v1 sum:28cfb7ed023644c3
module grid
real(8),allocatable::a(:,:)
real(8),allocatable::b(:,:,:)
contains
subroutine make(n,m,ierr)
integer(4)::n
integer(4)::m
integer(4)::ierr
end
end
