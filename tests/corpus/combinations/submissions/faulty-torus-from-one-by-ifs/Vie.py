from numpy import array
def tour(x,n):
    if x==0:
        return n
    if x==n+1:
        return 1
    return x
def remplir(M,l,c):
    for i in range(1,l+1):
        for j in range(1,c+1):
            M[i,j]=input("M= ")
            while not(M[i,j]=="0" or M[i,j]=="1"):
                M[i,j]=input("M= ")
def voisins(M,l,c,i,j):
    s=0
    for x in range(i-1,i+2):
        for y in range(j-1,j+2):
            if (x!=i or y!=j):
                s=s+int(M[tour(x,l),tour(y,c)])
    return s
def generation(M,l,c,N):
    for i in range(1,l+1):
        for j in range(1,c+1):
            s=voisins(M,l,c,i,j)
            N[i,j]="0"
            if s==3 or (s==2 and M[i,j]=="1"):
                N[i,j]="1"
def afficher(M,l,c):
    for i in range(1,l+1):
        for j in range(1,c+1):
            print(".#"[int(M[i,j])],end="")
        print()
def saisie(d,f):
    x=d-1
    while not(d<=x<=f):
        x=int(input("x= "))
    return x
M=array([[str]*11]*11)
N=array([[str]*11]*11)
l=saisie(3,10)
c=saisie(3,10)
remplir(M,l,c)
g=saisie(1,10)
for k in range(g):
    generation(M,l,c,N)
    M=N.copy()
afficher(M,l,c)
print("Vivantes :",(M=="1").sum())
