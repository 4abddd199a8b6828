from numpy import array
def taille():
    ok=False
    while ok==False:
        l=int(input("donner l "))
        c=int(input("donner c "))
        ok=(2<l<11) and (2<c<11)
    return l,c
def remplir(M,l,c):
    for i in range(l):
        for j in range(c):
            M[i][j]=-1
            while M[i][j]!=0 and M[i][j]!=1:
                M[i][j]=int(input("donner une case "))
def val(M,l,c,i,j):
    if i==-1 or j==-1 or i==l or j==c:
        return 0
    return M[i][j]
def voisins(M,l,c,i,j):
    s=val(M,l,c,i,j-1)+val(M,l,c,i,j+1)
    for k in range(-1,2):
        s=s+val(M,l,c,i-1,j+k)+val(M,l,c,i+1,j+k)
    return s
def generation(M,l,c,P):
    for j in range(c):
        for i in range(l):
            v=voisins(M,l,c,i,j)
            if v==3 or v+M[i][j]==3:
                P[i][j]=1
            else:
                P[i][j]=0
def afficher(M,l,c):
    for i in range(l):
        for j in range(c):
            print(chr(46-11*M[i][j]),end="")
        print("")
def fin(M):
    afficher(M,l,c)
    n=0
    for i in range(l):
        for j in range(c):
            n=n+M[i][j]
    print("Vivantes : ",n)
A=array([[int]*15]*15)
B=array([[int]*15]*15)
l,c=taille()
remplir(A,l,c)
g=0
while not 0<g<11:
    g=int(input("donner g "))
for k in range(g):
    if k%2==0:
        generation(A,l,c,B)
    else:
        generation(B,l,c,A)
if g%2==0:
    fin(A)
else:
    fin(B)
