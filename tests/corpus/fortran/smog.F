C     PHOTOCHEMICAL SMOG OVER A CITY, BY OPERATOR SPLITTING: ADVECTION
C     ALONG ROWS, IMPLICIT MIXING UP COLUMNS, AND CHEMISTRY IN EACH CELL.
C     NEEDS: PRIVATIZATION OF A WORK ARRAY THAT CALLERS CARVE UP,
C     INTERPROCEDURAL SUMMARIES AND RELATIONS, REDUCTIONS INTO ARRAYS.
#ifdef FULL
#define MX 64
#define MY 32
#define MZ 16
#define MSTEP 2
#else
#define MX 8
#define MY 6
#define MZ 5
#define MSTEP 2
#endif
      PROGRAM SMOG
      IMPLICIT DOUBLE PRECISION (A-H,O-Z)
      PARAMETER (NXD=MX, NYD=MY, NZD=MZ, NSP=4, LWORK=5*(NXD+NYD+NZD))
      COMMON /FIELDS/ C(NXD,NYD,NZD,NSP), U(NXD,NYD,NZD), V(NXD,NYD,NZD)
      COMMON /GROUND/ EMIT(NXD,NYD), ROUGH(NXD,NYD), DEPOS(NSP)
      COMMON /DOMAIN/ DX, DY, DZ(NZD), ZMID(NZD), DT, NX, NY, NZ
      COMMON /SPACE/ WORK(LWORK)
      CHARACTER*4 NAME(NSP)
      DIMENSION TOTAL(NSP), PEAK(NSP)
      DATA NAME /'NO', 'NO2', 'O3', 'HC'/
      NX = NXD
      NY = NYD
      NZ = NZD
      DT = 30.D0
      CALL LEVELS
      CALL WINDS(NX, NY, NZ, U, V, EMIT, ROUGH)
      CALL BACKGR(NX*NY*NZ, C)
      DO 30 ISTEP = 1, MSTEP
         SUN = 0.008D0*(1.D0 + 0.1D0*ISTEP)
         DO 10 L = 1, NSP
            CALL HORIZ(NX, NY, NZ, C(1,1,1,L), U, V, WORK)
            CALL VERTIC(NX, NY, NZ, C(1,1,1,L), U, L, WORK)
   10    CONTINUE
         CALL CHEM(NX*NY*NZ, C, SUN)
         CALL BUDGET(NX, NY, NZ, C, TOTAL, PEAK)
         WRITE (6,900) ISTEP
         WRITE (6,910) (NAME(L), TOTAL(L), PEAK(L), DEPOS(L), L = 1,NSP)
   30 CONTINUE
      STOP
  900 FORMAT (' STEP', I3, 8X, 'BURDEN', 10X, 'PEAK', 5X, 'DEPOSITED')
  910 FORMAT (4X, A4, 1P, 3E14.6)
      END
C
      SUBROUTINE LEVELS
      IMPLICIT DOUBLE PRECISION (A-H,O-Z)
      PARAMETER (NZD=MZ)
      COMMON /DOMAIN/ DX, DY, DZ(NZD), ZMID(NZD), DT, NX, NY, NZ
      DX = 1000.D0
      DY = 1000.D0
      THICK = 20.D0
      TOP = 0.D0
      DO 10 K = 1, NZ
         DZ(K) = THICK
         ZMID(K) = TOP + 0.5D0*THICK
         TOP = TOP + THICK
         THICK = 1.2D0*THICK
   10 CONTINUE
      RETURN
      END
C
      SUBROUTINE WINDS(N1, N2, N3, U, V, EMIT, ROUGH)
      IMPLICIT DOUBLE PRECISION (A-H,O-Z)
      PARAMETER (NZD=MZ)
      DIMENSION U(N1,N2,N3), V(N1,N2,N3), EMIT(N1,N2), ROUGH(N1,N2)
      COMMON /DOMAIN/ DX, DY, DZ(NZD), ZMID(NZD), DT, NX, NY, NZ
      DO 10 J = 1, N2
      DO 10 I = 1, N1
         R2 = (DBLE(I)/N1 - 0.4D0)**2 + (DBLE(J)/N2 - 0.55D0)**2
         EMIT(I,J) = 0.02D0/(1.D0 + 60.D0*R2)
         ROUGH(I,J) = 0.1D0 + 40.D0*EMIT(I,J)
   10 CONTINUE
      DO 20 K = 1, N3
         SPEED = 2.D0*SQRT(SQRT(ZMID(K)/10.D0))
      DO 20 J = 1, N2
      DO 20 I = 1, N1
         U(I,J,K) = SPEED*(1.D0 - 0.2D0*ROUGH(I,J))
         V(I,J,K) = SPEED*(DBLE(I)/N1 - 0.45D0)
   20 CONTINUE
      RETURN
      END
C
      SUBROUTINE BACKGR(NCELL, C)
      DOUBLE PRECISION C(NCELL,4), CLEAN(4)
      DATA CLEAN /0.002D0, 0.01D0, 0.04D0, 0.1D0/
      DO 10 L = 1, 4
      DO 10 I = 1, NCELL
   10 C(I,L) = CLEAN(L)
      RETURN
      END
C
      SUBROUTINE HORIZ(N1, N2, N3, C, U, V, WORK)
      IMPLICIT DOUBLE PRECISION (A-H,O-Z)
      PARAMETER (NZD=MZ)
      DIMENSION C(N1,N2,N3), U(N1,N2,N3), V(N1,N2,N3), WORK(*)
      COMMON /DOMAIN/ DX, DY, DZ(NZD), ZMID(NZD), DT, NX, NY, NZ
      DO 10 K = 1, N3
      DO 10 J = 1, N2
         CALL ADVECT(N1, C(1,J,K), U(1,J,K), DT/DX, WORK, WORK(N1+1))
   10 CONTINUE
      IC = 1
      IV = IC + N2
      IS = IV + N2
      IF = IS + N2
      DO 20 K = 1, N3
      DO 20 I = 1, N1
         CALL COPY(N2, C(I,1,K), N1, WORK(IC), 1)
         CALL COPY(N2, V(I,1,K), N1, WORK(IV), 1)
         CALL ADVECT(N2, WORK(IC), WORK(IV), DT/DY, WORK(IS), WORK(IF))
         CALL COPY(N2, WORK(IC), 1, C(I,1,K), N1)
   20 CONTINUE
      RETURN
      END
C
      SUBROUTINE COPY(N, X, INCX, Y, INCY)
      DOUBLE PRECISION X(*), Y(*)
      IX = 1
      IY = 1
      DO 10 I = 1, N
         Y(IY) = X(IX)
         IX = IX + INCX
         IY = IY + INCY
   10 CONTINUE
      RETURN
      END
C
C     UPWIND FLUXES WITH VAN LEER'S LIMITED SLOPES.
      SUBROUTINE ADVECT(N, C, VEL, RATIO, SLOPE, FLUX)
      IMPLICIT DOUBLE PRECISION (A-H,O-Z)
      DIMENSION C(N), VEL(N), SLOPE(N), FLUX(N)
      SLOPE(1) = 0.D0
      SLOPE(N) = 0.D0
      DO 10 I = 2, N-1
         DL = C(I) - C(I-1)
         DR = C(I+1) - C(I)
         SLOPE(I) = (DL*ABS(DR) + ABS(DL)*DR)/(ABS(DL)+ABS(DR)+1.D-12)
   10 CONTINUE
      DO 20 I = 1, N-1
         COUR = 0.5D0*RATIO*(VEL(I) + VEL(I+1))
         IF (COUR .GE. 0.D0) THEN
            FLUX(I) = COUR*(C(I) + 0.5D0*(1.D0-COUR)*SLOPE(I))
         ELSE
            FLUX(I) = COUR*(C(I+1) - 0.5D0*(1.D0+COUR)*SLOPE(I+1))
         END IF
   20 CONTINUE
      DO 30 I = 2, N-1
   30 C(I) = C(I) - FLUX(I) + FLUX(I-1)
      RETURN
      END
C
      SUBROUTINE VERTIC(N1, N2, N3, C, U, L, WORK)
      IMPLICIT DOUBLE PRECISION (A-H,O-Z)
      PARAMETER (NXD=MX, NYD=MY, NZD=MZ, NSP=4)
      DIMENSION C(N1,N2,N3), U(N1,N2,N3), WORK(N3,4)
      DIMENSION SHARE(NSP), VDEP(NSP)
      COMMON /GROUND/ EMIT(NXD,NYD), ROUGH(NXD,NYD), DEPOS(NSP)
      COMMON /DOMAIN/ DX, DY, DZ(NZD), ZMID(NZD), DT, NX, NY, NZ
      DATA SHARE /0.9D0, 0.1D0, 0.D0, 3.D0/
      DATA VDEP /0.001D0, 0.004D0, 0.006D0, 0.0005D0/
      DO 30 J = 1, N2
      DO 30 I = 1, N1
         USTAR = 0.1D0*U(I,J,1)*(1.D0 + ROUGH(I,J))
         DO 10 K = 1, N3
            WORK(K,1) = C(I,J,K)
            WORK(K,2) = 0.4D0*USTAR*ZMID(K)/(1.D0 + ZMID(K)/150.D0)
   10    CONTINUE
         DROP = DT*VDEP(L)*WORK(1,1)
         DEPOS(L) = DEPOS(L) + DROP
         WORK(1,1) = WORK(1,1) + (DT*SHARE(L)*EMIT(I,J) - DROP)/DZ(1)
         CALL MIX(N3, WORK(1,1), WORK(1,2), WORK(1,3), WORK(1,4))
         DO 20 K = 1, N3
   20    C(I,J,K) = WORK(K,1)
   30 CONTINUE
      RETURN
      END
C
C     BACKWARD EULER FOR DIFFUSION IN ONE COLUMN.
      SUBROUTINE MIX(N, C, EDDY, E, F)
      IMPLICIT DOUBLE PRECISION (A-H,O-Z)
      PARAMETER (NZD=MZ)
      DIMENSION C(N), EDDY(N), E(N), F(N)
      COMMON /DOMAIN/ DX, DY, DZ(NZD), ZMID(NZD), DT, NX, NY, NZ
      BELOW = 0.D0
      EPREV = 0.D0
      FPREV = 0.D0
      DO 10 K = 1, N
         ABOVE = 0.D0
         IF (K .LT. N) ABOVE = DT*EDDY(K)/(ZMID(K+1) - ZMID(K))
         DEN = 1.D0/(DZ(K) + ABOVE + BELOW*(1.D0 - EPREV))
         E(K) = ABOVE*DEN
         F(K) = (DZ(K)*C(K) + BELOW*FPREV)*DEN
         EPREV = E(K)
         FPREV = F(K)
         BELOW = ABOVE
   10 CONTINUE
      C(N) = F(N)
      DO 20 K = N-1, 1, -1
   20 C(K) = E(K)*C(K+1) + F(K)
      RETURN
      END
C
C     QUASI-STEADY SUBSTEPS OF THE KINETICS.
      SUBROUTINE CHEM(NCELL, C, SUN)
      IMPLICIT DOUBLE PRECISION (A-H,O-Z)
      PARAMETER (NZD=MZ, NSP=4, NSUB=4)
      DIMENSION C(NCELL,NSP)
      COMMON /DOMAIN/ DX, DY, DZ(NZD), ZMID(NZD), DT, NX, NY, NZ
      COMMON /KINET/ Y(NSP), PROD(NSP), SINK(NSP)
      H = DT/NSUB
      DO 40 I = 1, NCELL
         DO 10 L = 1, NSP
   10    Y(L) = C(I,L)
         DO 20 ISUB = 1, NSUB
            CALL RATES(SUN)
            DO 20 L = 1, NSP
               Y(L) = (Y(L) + H*PROD(L))/(1.D0 + H*SINK(L))
   20    CONTINUE
         DO 30 L = 1, NSP
   30    C(I,L) = Y(L)
   40 CONTINUE
      RETURN
      END
C
      SUBROUTINE RATES(SUN)
      IMPLICIT DOUBLE PRECISION (A-H,O-Z)
      PARAMETER (NSP=4)
      COMMON /KINET/ Y(NSP), PROD(NSP), SINK(NSP)
      RADIC = 2.D0*SUN*Y(4)*Y(3)/(0.01D0 + Y(2))
      SINK(1) = 0.44D0*Y(3) + RADIC
      SINK(2) = SUN + 0.05D0*RADIC
      SINK(3) = 0.44D0*Y(1)
      SINK(4) = 0.02D0*RADIC
      PROD(1) = SUN*Y(2)
      PROD(2) = SINK(1)*Y(1)
      PROD(3) = SUN*Y(2)
      PROD(4) = 0.D0
      RETURN
      END
C
      SUBROUTINE BUDGET(N1, N2, N3, C, TOTAL, PEAK)
      IMPLICIT DOUBLE PRECISION (A-H,O-Z)
      PARAMETER (NZD=MZ, NSP=4)
      DIMENSION C(N1,N2,N3,NSP), TOTAL(NSP), PEAK(NSP)
      COMMON /DOMAIN/ DX, DY, DZ(NZD), ZMID(NZD), DT, NX, NY, NZ
      DO 20 L = 1, NSP
         TOTAL(L) = 0.D0
         PEAK(L) = 0.D0
         DO 10 K = 1, N3
         DO 10 J = 1, N2
         DO 10 I = 1, N1
            TOTAL(L) = TOTAL(L) + DZ(K)*C(I,J,K,L)
            PEAK(L) = MAX(PEAK(L), C(I,J,K,L))
   10    CONTINUE
   20 CONTINUE
      RETURN
      END
