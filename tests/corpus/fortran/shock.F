C     A BLAST WAVE IN A BOX. THE GAS DYNAMICS ARE SPLIT BY DIRECTION, AND
C     EACH ROW OR COLUMN IS COPIED TO A STRIP FOR A ONE-DIMENSIONAL SOLVER.
C     NEEDS: PRIVATIZATION OF COMMON WORK ARRAYS ACROSS NESTED CALLS,
C     RUN-TIME TESTS OF LINEARIZED SUBSCRIPTS, PARALLEL SEARCHES.
#ifdef FULL
#define MX 128
#define MY 96
#define MSTEP 4
#else
#define MX 12
#define MY 10
#define MSTEP 2
#endif
      PROGRAM BLAST
      IMPLICIT DOUBLE PRECISION (A-H,O-Z)
      PARAMETER (NXD=MX, NYD=MY, NCD=NXD*NYD)
      COMMON /STATE/ DEN(NCD), XMOM(NCD), YMOM(NCD), ENER(NCD)
      COMMON /CONST/ GAMMA, H, COUR, NX, NY
      DIMENSION SUMS(4)
      NX = NXD
      NY = NYD
      GAMMA = 1.4D0
      H = 1.D0/NX
      COUR = 0.6D0
      CALL IGNITE
      TIME = 0.D0
      DO 10 ISTEP = 1, MSTEP
         CALL TSTEP(DT, LIMIT)
         IF (MOD(ISTEP,2) .EQ. 1) THEN
            CALL SWEEP(DEN, XMOM, YMOM, ENER, NX, 1, NY, NX, DT)
            CALL SWEEP(DEN, YMOM, XMOM, ENER, NY, NX, NX, 1, DT)
         ELSE
            CALL SWEEP(DEN, YMOM, XMOM, ENER, NY, NX, NX, 1, DT)
            CALL SWEEP(DEN, XMOM, YMOM, ENER, NX, 1, NY, NX, DT)
         END IF
         TIME = TIME + DT
         CALL TOTALS(SUMS)
         WRITE (6,900) ISTEP, TIME, LIMIT, SUMS
   10 CONTINUE
      STOP
  900 FORMAT (I4, 1PE13.5, I7, 4E14.6)
      END
C
C     A HOT SPOT OFF CENTRE, IN AN ATMOSPHERE THAT THINS UPWARDS.
      SUBROUTINE IGNITE
      IMPLICIT DOUBLE PRECISION (A-H,O-Z)
      PARAMETER (NCD=MX*MY)
      COMMON /STATE/ DEN(NCD), XMOM(NCD), YMOM(NCD), ENER(NCD)
      COMMON /CONST/ GAMMA, H, COUR, NX, NY
      AIR = 1.D0
      N = 0
      DO 20 J = 1, NY
         DO 10 I = 1, NX
            N = N + 1
            R2 = (I*H - 0.413D0)**2 + (J*H - 0.287D0)**2
            DEN(N) = AIR
            XMOM(N) = 0.D0
            YMOM(N) = 0.D0
            ENER(N) = (1.D0 + 30.D0/(1.D0 + 9.D3*R2*R2))/(GAMMA-1.D0)
   10    CONTINUE
         AIR = AIR*(1.D0 - 0.5D0*H)
   20 CONTINUE
      RETURN
      END
C
      SUBROUTINE TSTEP(DT, LIMIT)
      IMPLICIT DOUBLE PRECISION (A-H,O-Z)
      PARAMETER (NCD=MX*MY)
      COMMON /STATE/ DEN(NCD), XMOM(NCD), YMOM(NCD), ENER(NCD)
      COMMON /CONST/ GAMMA, H, COUR, NX, NY
      FAST = 0.D0
      LIMIT = 0
      DO 10 N = 1, NX*NY
         U = XMOM(N)/DEN(N)
         V = YMOM(N)/DEN(N)
         P = PRESS(DEN(N), U, V, ENER(N))
         S = MAX(ABS(U), ABS(V)) + SQRT(GAMMA*P/DEN(N))
         IF (S .LE. FAST) GO TO 10
         FAST = S
         LIMIT = N
   10 CONTINUE
      DT = COUR*H/FAST
      RETURN
      END
C
      DOUBLE PRECISION FUNCTION PRESS(D, U, V, E)
      IMPLICIT DOUBLE PRECISION (A-H,O-Z)
      COMMON /CONST/ GAMMA, H, COUR, NX, NY
      PRESS = MAX((GAMMA-1.D0)*(E - 0.5D0*D*(U*U + V*V)), 1.D-10)
      RETURN
      END
C
C     LINES STRIPS OF N CELLS. CELLS ARE INC APART, AND STRIPS JUMP APART.
      SUBROUTINE SWEEP(D, ALONG, ACROSS, E, N, INC, LINES, JUMP, DT)
      IMPLICIT DOUBLE PRECISION (A-H,O-Z)
      PARAMETER (LS=MX+MY)
      DIMENSION D(*), ALONG(*), ACROSS(*), E(*)
      COMMON /CONST/ GAMMA, H, COUR, NX, NY
      COMMON /STRIP/ W(-1:LS,4), WL(0:LS,4), WR(0:LS,4), FLUX(0:LS,4)
      R = DT/H
      DO 40 LINE = 1, LINES
         K = 1 + (LINE-1)*JUMP
         DO 10 I = 1, N
            W(I,1) = D(K)
            W(I,2) = ALONG(K)/D(K)
            W(I,3) = ACROSS(K)/D(K)
            W(I,4) = PRESS(D(K), W(I,2), W(I,3), E(K))
            K = K + INC
   10    CONTINUE
         CALL WALLS(N)
         DO 20 M = 1, 4
   20    CALL SLOPES(W(-1,M), WL(0,M), WR(0,M), N)
         CALL RIEMAN(N)
         K = 1 + (LINE-1)*JUMP
         DO 30 I = 1, N
            D(K) = D(K) - R*(FLUX(I,1) - FLUX(I-1,1))
            ALONG(K) = ALONG(K) - R*(FLUX(I,2) - FLUX(I-1,2))
            ACROSS(K) = ACROSS(K) - R*(FLUX(I,3) - FLUX(I-1,3))
            E(K) = E(K) - R*(FLUX(I,4) - FLUX(I-1,4))
            K = K + INC
   30    CONTINUE
   40 CONTINUE
      RETURN
      END
C
C     TWO MIRRORED CELLS BEYOND EACH END.
      SUBROUTINE WALLS(N)
      IMPLICIT DOUBLE PRECISION (A-H,O-Z)
      PARAMETER (LS=MX+MY)
      DIMENSION FLIP(4)
      COMMON /STRIP/ W(-1:LS,4), WL(0:LS,4), WR(0:LS,4), FLUX(0:LS,4)
      DATA FLIP /1.D0, -1.D0, 1.D0, 1.D0/
      DO 10 M = 1, 4
      DO 10 I = 1, 2
         W(1-I,M) = FLIP(M)*W(I,M)
         W(N+I,M) = FLIP(M)*W(N+1-I,M)
   10 CONTINUE
      RETURN
      END
C
C     THE STATES ON THE TWO SIDES OF EACH FACE, WITH MINMOD SLOPES.
      SUBROUTINE SLOPES(A, AL, AR, N)
      IMPLICIT DOUBLE PRECISION (A-H,O-Z)
      PARAMETER (LS=MX+MY)
      DIMENSION A(-1:*), AL(0:*), AR(0:*), S(0:LS)
      DO 10 I = 0, N+1
         DL = A(I) - A(I-1)
         DR = A(I+1) - A(I)
         S(I) = MAX(0.D0, MIN(DL,DR)) + MIN(0.D0, MAX(DL,DR))
   10 CONTINUE
      DO 20 I = 0, N
         AL(I) = A(I) + 0.25D0*S(I)
         AR(I) = A(I+1) - 0.25D0*S(I+1)
   20 CONTINUE
      RETURN
      END
C
C     THE FLUXES OF HARTEN, LAX AND VAN LEER.
      SUBROUTINE RIEMAN(N)
      IMPLICIT DOUBLE PRECISION (A-H,O-Z)
      PARAMETER (LS=MX+MY)
      DIMENSION UL(4), UR(4), FL(4), FR(4)
      COMMON /STRIP/ W(-1:LS,4), WL(0:LS,4), WR(0:LS,4), FLUX(0:LS,4)
      DO 20 I = 0, N
         CALL CONSRV(WL(I,1), WL(I,2), WL(I,3), WL(I,4), UL, FL, CL)
         CALL CONSRV(WR(I,1), WR(I,2), WR(I,3), WR(I,4), UR, FR, CR)
         SL = MIN(WL(I,2) - CL, WR(I,2) - CR, 0.D0)
         SR = MAX(WL(I,2) + CL, WR(I,2) + CR, 0.D0)
         G = 1.D0/(SR - SL)
         DO 10 M = 1, 4
   10    FLUX(I,M) = G*(SR*FL(M) - SL*FR(M) + SL*SR*(UR(M) - UL(M)))
   20 CONTINUE
      RETURN
      END
C
      SUBROUTINE CONSRV(D, U, V, P, Q, F, C)
      IMPLICIT DOUBLE PRECISION (A-H,O-Z)
      DIMENSION Q(4), F(4)
      COMMON /CONST/ GAMMA, H, COUR, NX, NY
      C = SQRT(GAMMA*P/D)
      Q(1) = D
      Q(2) = D*U
      Q(3) = D*V
      Q(4) = P/(GAMMA-1.D0) + 0.5D0*D*(U*U + V*V)
      F(1) = Q(2)
      F(2) = Q(2)*U + P
      F(3) = Q(3)*U
      F(4) = (Q(4) + P)*U
      RETURN
      END
C
C     MASS, KINETIC ENERGY, TOTAL ENERGY AND THE GREATEST DENSITY.
      SUBROUTINE TOTALS(SUMS)
      IMPLICIT DOUBLE PRECISION (A-H,O-Z)
      PARAMETER (NCD=MX*MY)
      DIMENSION SUMS(4)
      COMMON /STATE/ DEN(NCD), XMOM(NCD), YMOM(NCD), ENER(NCD)
      COMMON /CONST/ GAMMA, H, COUR, NX, NY
      DO 10 M = 1, 4
   10 SUMS(M) = 0.D0
      DO 20 N = 1, NX*NY
         SUMS(1) = SUMS(1) + H*H*DEN(N)
         SUMS(2) = SUMS(2) + 0.5D0*H*H*XMOM(N)**2/DEN(N)
         SUMS(2) = SUMS(2) + 0.5D0*H*H*YMOM(N)**2/DEN(N)
         SUMS(3) = SUMS(3) + H*H*ENER(N)
         SUMS(4) = MAX(SUMS(4), DEN(N))
   20 CONTINUE
      RETURN
      END
