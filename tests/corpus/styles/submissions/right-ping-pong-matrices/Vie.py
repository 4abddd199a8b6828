from numpy import zeros
def Remplir(T,l,c):
    i=0
    while i<l:
        j=0
        while j<c:
            x=int(input("T["+str(i)+","+str(j)+"]="))
            if x==0 or x==1:
                T[i,j]=x
                j=j+1
        i=i+1
def Voisins(T,l,c,i,j):
    nb=0
    k=0
    while k<9:
        x=i-1+k//3
        y=j-1+k%3
        if k!=4 and -1<x<l and -1<y<c:
            nb=nb+T[x,y]
        k=k+1
    return nb
def Generation(T,l,c,R):
    k=0
    while k<l*c:
        i=k//c
        j=k%c
        R[i,j]=0
        if Voisins(T,l,c,i,j)==3 or T[i,j]*Voisins(T,l,c,i,j)==2:
            R[i,j]=1
        k=k+1
def Afficher(T,l,c):
    k=0
    while k<l*c:
        if T[k//c,k%c]==0:
            print(".",end="")
        else:
            print("#",end="")
        k=k+1
        if k%c==0:
            print()
def resultat(T):
    Afficher(T,l,c)
    print("Vivantes :",T.sum())
def saisie(a):
    valide=False
    while valide==False:
        n=int(input("donner un entier "))
        valide=a<=n<=10
    return n
A=zeros((15,15),int)
B=zeros((15,15),int)
l=saisie(3)
c=saisie(3)
Remplir(A,l,c)
g=saisie(1)
t=0
while t<g:
    if t%2==0:
        Generation(A,l,c,B)
    else:
        Generation(B,l,c,A)
    t=t+1
if g%2==0:
    resultat(A)
else:
    resultat(B)
